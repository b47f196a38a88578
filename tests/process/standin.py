"""A Discord on loopback, for the real process: `python -m tests.process.standin [PORT]`.

Run alone, it plays a turn with each bot that connects, and prints the report.
"""

import asyncio
import itertools
import sys
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from tests.process import payloads
from tests.process.gateway import Gateway
from tests.process.rest import PREFIX, Channel, Interaction, Rest

TOKEN = "stand-in.bot.token"
GM, PLAYER = 101, 102
PATIENCE_SECONDS = 90
SERVERS = [(200_000_000_000 + shard) << 22 for shard in range(2)]
"""With two shards, one on each."""


class StandIn:
    def __init__(self):
        self.url = None
        self.rest = Rest(TOKEN, self.notify)
        self.gateway = Gateway(TOKEN, self.notify)
        self.gateway.guild_ids = SERVERS
        self._changed = asyncio.Event()

    def notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition, patience=PATIENCE_SECONDS):
        async with asyncio.timeout(patience):
            while not (found := condition()):
                await self._changed.wait()
        return found

    def new_channel(self, server=0):
        return Channel(SERVERS[server], payloads.snowflake())

    async def send(self, channel, path, *, user=GM, age=0, expired=False, **options):
        """Dispatch a slash command typed `age` seconds ago, without waiting for its answer."""
        interaction = Interaction(payloads.snowflake(age), channel, expired)
        interaction.event = payloads.command(interaction, user, path, options)
        self.rest.interactions[interaction.token] = interaction
        await self.deliver(interaction)
        return interaction

    async def deliver(self, interaction):
        session = self.gateway.session_of(interaction.channel.guild_id)
        await session.dispatch("INTERACTION_CREATE", interaction.event)

    async def outcome(self, interaction):
        """Wait for a public report or a refusal, deferred or not."""
        await self.until(lambda: interaction.public or interaction.refusal)
        return interaction

    async def attempt(self, channel, path, **options):
        return await self.outcome(await self.send(channel, path, **options))

    async def play(self, channel, path, **options):
        interaction = await self.attempt(channel, path, **options)
        assert interaction.public, interaction.refusal
        return interaction

    async def open_table(self, server=0, names=("Karl",)):
        """A `d6` campaign in a new channel, whose characters are the player's."""
        channel = self.new_channel(server)
        await self.play(channel, "campagne ouvrir", regles="d6")
        for name in names:
            await self.play(channel, "perso creer", user=PLAYER, nom=name, caracs="Puissance 3D+2")
        return channel


@asynccontextmanager
async def serve(port=0):
    discord, app = StandIn(), web.Application()
    app.add_subapp(PREFIX, discord.rest.application())
    app.add_routes([web.get(path, discord.gateway.serve) for path in ("/gateway", "/resume")])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
        discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield discord
    finally:
        await runner.cleanup()


async def _play_with_each_bot(port):
    async with serve(port) as discord:
        print(f"DISCORD_TOKEN={TOKEN} python tests/process/launcher.py {discord.url}", flush=True)
        for seen in itertools.count():
            await discord.until(lambda seen=seen: len(discord.gateway.sessions) > seen, patience=None)
            session = discord.gateway.sessions[seen]
            print(f"Shard {session.shard} has connected. Syncs: {len(discord.rest.syncs)}.", flush=True)
            for server in (number for number, one in enumerate(SERVERS) if session.has(one)):
                turn = await discord.play(await discord.open_table(server), "tour", duree="1h")
                print(*turn.public, flush=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(_play_with_each_bot(int(sys.argv[1]) if len(sys.argv) > 1 else 8765))
