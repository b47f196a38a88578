"""Campaigns and databases to measure on."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

from engine.dice import RandomDice
from tests.simulation import simulate


@asynccontextmanager
async def campaign(
    path: Path, characters: int, ruleset: str = "d6", name: str = "Personnage"
) -> AsyncIterator[Any]:
    """A simulated server with a new campaign in its channel `game`."""
    _drop_simulated_campaigns(path)
    async with simulate(f"sqlite+aiosqlite:///{path}", RandomDice()) as server:
        await server.run("admin", f"/campagne ouvrir regles:{ruleset} mj:@gm")
        stat = "Puissance,3D+2" if ruleset == "d6" else "CON,13"
        header, value = stat.split(",")
        roster = "\n".join(
            [f"nom,{header}", *(f"{name} {number:03},{value}" for number in range(characters))]
        )
        if characters:
            preview = await server.run("gm", "/perso importer", fichier=("party.csv", roster.encode()))
            await server.click("gm", preview, "Importer")
        yield server


def multiply(path: Path, copies: int) -> None:
    """Copy the database's one campaign, with its characters and journal, into other channels."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TEMP TABLE copies (id INTEGER PRIMARY KEY)")
        database.executemany("INSERT INTO copies VALUES (?)", [(1000 + n,) for n in range(copies)])
        (original,) = database.execute("SELECT id FROM campaigns").fetchone()
        for table in ("campaigns", "game_masters", "characters", "entries"):
            key = "id" if table == "campaigns" else "campaign_id"
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ["copies.id" if one in (key, "channel_id") else f"t.{one}" for one in columns]
            source = f"FROM copies CROSS JOIN {table} t WHERE t.{key} = ?"
            database.execute(f"INSERT INTO {table} SELECT {', '.join(values)} {source}", (original,))


def count(path: Path, table: str) -> int:
    with closing(sqlite3.connect(path)) as database:
        return int(database.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def _drop_simulated_campaigns(path: Path) -> None:
    """Each simulated server has the same channel ids, far above those of `multiply`."""
    if path.exists():
        with closing(sqlite3.connect(path)) as database:
            database.executescript("PRAGMA foreign_keys=ON; DELETE FROM campaigns WHERE channel_id > 1e9")
