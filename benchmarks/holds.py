"""The longest that the event loop goes without a turn, during the heaviest things that a table may ask."""

import asyncio
import gc
import io
import time
from collections.abc import AsyncIterator, Awaitable
from pathlib import Path
from typing import Any

from openpyxl import Workbook

from benchmarks.databases import Scratch
from benchmarks.tables import campaign

LONG_NAME = "Un nom aussi long que la limite veut"
EXAMPLES = Path(__file__).parents[1] / "examples"


async def longest_holds(scratch: Scratch) -> AsyncIterator[str]:
    lines = []

    async def watch(what: str, work: Awaitable[Any]) -> Any:
        task, longest, started = asyncio.ensure_future(work), 0.0, time.perf_counter()
        while not task.done():
            before = time.perf_counter()
            await asyncio.sleep(0.001)
            longest = max(longest, time.perf_counter() - before)
        assert not task.result().refused, task.result().text
        lines.append(f"{what}: {longest * 1000:.0f} ms (it took {time.perf_counter() - started:.1f} s)")
        return task.result()

    async with scratch.database() as url, campaign(url, 0) as server:
        gc.freeze()  # As the real process does once it has logged in.
        preview = await watch(
            "reading a 100-row workbook",
            server.run("gm", "/perso importer", fichier=("party.xlsx", _workbook())),
        )
        await watch("importing it", server.click("gm", preview, "Importer"))
        turns = await watch("10,000 turns: 100 for 100 characters", server.run("gm", "/tour nombre:100"))
        await watch("their Pourquoi ?", server.click("gm", turns, "Pourquoi ?"))
        await watch("60 days for 100 characters", server.run("gm", "/tour nombre:100 duree:60j"))
        await watch("undoing it", server.run("gm", "/annuler"))
        await watch("/etat for 100", server.run("gm", "/etat"))
        await watch("the first chart", server.run("gm", "/courbe"))
        rules = ("rules.toml", (EXAMPLES / "faim-d6.toml").read_bytes())
        preview = await watch("reading house rules", server.run("gm", "/regles importer", fichier=rules))
        await watch("applying them", server.click("gm", preview, "Appliquer"))
        for _ in range(120):
            await server.run("gm", "/tour")
        gc.freeze()  # simcord keeps every message in this process, where Discord would keep them itself.
        await watch("a chart of 120 turns", server.run("gm", "/courbe"))
        await watch("the journal", server.run("gm", "/journal"))
        export = await (await watch("the largest export", server.run("gm", "/campagne exporter"))).file()
        await server.run("admin", "/campagne ouvrir mj:@gm", "other")
        await watch(
            "importing it",
            server.run("gm", "/campagne importer", "other", fichier=("export.json.gz", export)),
        )
    for line in lines:
        yield line


def _workbook() -> bytes:
    book, output = Workbook(), io.BytesIO()
    for row in [
        ("nom", "Puissance", "fatigue"),
        *((f"{LONG_NAME} {number:03}", "1D", 0) for number in range(100)),
    ]:
        book.worksheets[0].append(row)
    book.save(output)
    return output.getvalue()
