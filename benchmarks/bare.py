"""The least that a bot could do for a turn: update six rows, as durably as Bivouac, and send one embed."""

import sqlite3
from pathlib import Path

import discord
from sqlalchemy import text
from sqlalchemy.ext.asyncio import create_async_engine

_READ = "SELECT name, fatigue + 1 AS fatigue FROM characters"
_WRITE = "UPDATE characters SET fatigue = :fatigue WHERE name = :name"


class BareBot(discord.Client):
    """With sqlite3, on the event loop."""

    def __init__(self, path: Path) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tree = discord.app_commands.CommandTree(self)
        self._database = sqlite3.connect(path)
        self._database.row_factory = sqlite3.Row
        self._database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE IF NOT EXISTS characters (name TEXT PRIMARY KEY, fatigue INTEGER)"
        )
        with self._database:
            self._database.executemany(
                "REPLACE INTO characters VALUES (?, 0)", [(f"Name {n}",) for n in range(6)]
            )

        @self.tree.command(name="tour")
        async def turn(interaction: discord.Interaction) -> None:
            lines = "\n".join(f"**{row['name']}** {row['fatigue']} %" for row in await self.advance())
            await interaction.response.send_message(embed=discord.Embed(title="Tour", description=lines))

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def advance(self) -> list[dict[str, object]]:
        with self._database:
            rows = [dict(row) for row in self._database.execute(_READ)]
            self._database.executemany(_WRITE, rows)
        return rows


class BareAlchemyBot(BareBot):
    """The same, through SQLAlchemy and aiosqlite as they come."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._engine = create_async_engine(f"sqlite+aiosqlite:///{path}")

    async def advance(self) -> list[dict[str, object]]:
        async with self._engine.begin() as connection:
            rows = [row._asdict() for row in await connection.execute(text(_READ))]
            await connection.execute(text(_WRITE), rows)
        return rows

    async def close(self) -> None:
        await self._engine.dispose()
