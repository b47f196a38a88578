"""The least that a bot could do for a turn: update six rows, as durably as Bivouac, and send one embed."""

import sys

import discord
from sqlalchemy import text
from sqlalchemy.ext.asyncio import create_async_engine

from tests.process.launcher import redirect

NEXT, LABEL = "next", "Tour suivant"
_READ = "SELECT name, fatigue + 1 AS fatigue FROM characters"
_WRITE = "UPDATE characters SET fatigue = :fatigue WHERE name = :name"


class BareBot(discord.Client):
    """With SQLAlchemy and its driver as they come."""

    def __init__(self, url: str) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.tree = discord.app_commands.CommandTree(self)
        self._engine = create_async_engine(url)

        @self.tree.command(name="tour")
        async def turn(interaction: discord.Interaction) -> None:
            await interaction.response.send_message(embed=await self._advance())

        @self.tree.command(name="bouton")
        async def turn_with_button(interaction: discord.Interaction) -> None:
            await self._offer_next(interaction)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._offer_next(interaction)

    async def setup_hook(self) -> None:
        async with self._engine.begin() as connection:
            if self._engine.name == "sqlite":
                await connection.execute(text("PRAGMA journal_mode=WAL"))
                await connection.execute(text("PRAGMA synchronous=FULL"))
            await connection.execute(text("CREATE TABLE characters (name TEXT PRIMARY KEY, fatigue INTEGER)"))
            names = [{"name": f"Name {number}"} for number in range(6)]
            await connection.execute(text("INSERT INTO characters VALUES (:name, 0)"), names)
        await self.tree.sync()

    async def close(self) -> None:
        await self._engine.dispose()

    async def _offer_next(self, interaction: discord.Interaction) -> None:
        """A click needs a button, so this side has one."""
        view = discord.ui.View().add_item(discord.ui.Button(label=LABEL, custom_id=NEXT))
        view.stop()
        await interaction.response.send_message(embed=await self._advance(), view=view)

    async def _advance(self) -> discord.Embed:
        async with self._engine.begin() as connection:
            rows = [row._asdict() for row in await connection.execute(text(_READ))]
            await connection.execute(text(_WRITE), rows)
        lines = "\n".join(f"**{row['name']}** {row['fatigue']} %" for row in rows)
        return discord.Embed(title="Tour", description=lines)


if __name__ == "__main__":
    stand_in, token, database = sys.argv[1:]
    redirect(stand_in)
    BareBot(database).run(token, log_handler=None)
