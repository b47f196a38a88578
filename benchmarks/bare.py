"""The least that a bot could do for a turn: update six rows, as durably as Bivouac, and send one embed."""

import sqlite3
from pathlib import Path

import discord


class BareBot(discord.Client):
    def __init__(self, path: Path) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tree = discord.app_commands.CommandTree(self)
        database = sqlite3.connect(path)
        database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE IF NOT EXISTS characters (name TEXT PRIMARY KEY, fatigue INTEGER)"
        )
        with database:
            database.executemany("REPLACE INTO characters VALUES (?, 0)", [(f"Name {n}",) for n in range(6)])

        @self.tree.command(name="tour")
        async def turn(interaction: discord.Interaction) -> None:
            with database:
                rows = database.execute("SELECT fatigue + 1, name FROM characters").fetchall()
                database.executemany("UPDATE characters SET fatigue = ? WHERE name = ?", rows)
            lines = "\n".join(f"**{name}** {fatigue} %" for fatigue, name in rows)
            await interaction.response.send_message(embed=discord.Embed(title="Tour", description=lines))

    async def setup_hook(self) -> None:
        await self.tree.sync()
