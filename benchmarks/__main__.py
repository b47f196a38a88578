"""Run every measure, or those named: `uv run python -m benchmarks [NAME ...]`."""

import asyncio
import os
import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from benchmarks import disk, holds, latency, load

MEASURES = {
    "overhead": latency.against_bare_handler,
    "profile": latency.where_time_goes,
    "party": latency.sixty_against_six,
    "size": latency.full_against_empty,
    "burst": load.burst,
    "holds": holds.longest_holds,
    "memory": load.memory,
    "disk": disk.bytes_per_turn,
}


def main(names: list[str]) -> None:
    if unknown := set(names) - MEASURES.keys():
        raise SystemExit(f"Unknown: {', '.join(sorted(unknown))}. Measures: {', '.join(MEASURES)}.")
    versions = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    print(f"{platform.machine()}, {os.cpu_count()} cores, {versions}")
    for name in names or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            for line in asyncio.run(MEASURES[name](Path(folder))):
                print(f"{name:9} {line}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
