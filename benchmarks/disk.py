"""What a turn adds to the file for good, once undo no longer needs its changes."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.tables import campaign
from bot.campaign import UNDO_WINDOW

TURNS = 1000
TURNS_A_DAY = 96


async def bytes_per_turn(folder: Path) -> list[str]:
    path = folder / "bivouac.db"
    async with campaign(path, 6) as server:
        sizes = []
        for turns in (2 * UNDO_WINDOW, TURNS):
            for turn in range(1, turns + 1):
                await server.run("gm", "/tour")
                if turn % TURNS_A_DAY == 0:
                    await server.run("gm", "/dormir")
                    await server.env.advance_time(TURNS_A_DAY)  # Lets the flood limit recover.
            with closing(sqlite3.connect(path)) as database:
                sizes.append(
                    database.execute(
                        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                    ).fetchone()[0]
                )
    return [f"{(sizes[1] - sizes[0]) / TURNS:.0f} bytes for a six-character turn, nights included"]
