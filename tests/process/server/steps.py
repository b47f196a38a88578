"""What the tests of life on a server share: outages, the passing of time, and the bot's own posts."""

import asyncio
from contextlib import asynccontextmanager

from tests.process.harness import LAUNCHER, Host
from tests.process.standin import PATIENCE_SECONDS
from tests.process.standin.world import APPLICATION_ID

DAY_SECONDS = 24 * 3600


class SharedHost(Host):
    """It keeps one bot running. An outage ends when that bot has been through its chores."""

    def __init__(self, discord, database_url, folder, bytecode):
        super().__init__(discord, database_url, folder, bytecode, LAUNCHER.with_name("wrong_clock.py"))
        self.set_clock(0)

    @property
    def log(self):
        return "".join(bot.log for bot in self.bots)

    async def logs(self, words):
        await self.discord.until(lambda: words in self.log)

    def set_clock(self, seconds_ahead):
        (self.folder / "clock.new").write_text(str(seconds_ahead))
        (self.folder / "clock.new").replace(self.folder / "clock")

    async def start(self, **settings):
        bot = await super().start(**settings)
        await bot.logs("Checked the servers")
        return bot

    @asynccontextmanager
    async def stopped(self):
        assert await self.bots[-1].stop() == 0
        try:
            yield
        finally:
            await self.start()

    @asynccontextmanager
    async def session_lost(self, shard=None):
        checks = self.log.count("Checked the servers")
        async with self.discord.gateway.down(resumable=False, shard=shard):
            yield
        await self.discord.until(lambda: self.log.count("Checked the servers") > checks)


async def eventually(condition):
    """For what shows only in the database. `condition` is a coroutine function."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def campaign_in(store, channel):
    found = await store.run("SELECT * FROM campaigns WHERE guild_id = :id ORDER BY id", id=channel.guild_id)
    return found[0] if found else None


async def let_days_pass(store, channel, days):
    """For all that is stored of its server."""
    values = {"seconds": days * DAY_SECONDS, "id": channel.guild_id}
    await store.run("UPDATE servers SET left_at = left_at - :seconds WHERE guild_id = :id", **values)
    await store.run("UPDATE campaigns SET closed_at = closed_at - :seconds WHERE guild_id = :id", **values)
    own = "campaign_id IN (SELECT id FROM campaigns WHERE guild_id = :id)"
    await store.run(f"UPDATE entries SET at = at - :seconds WHERE {own}", **values)


async def make_jobs_due(store):
    await store.run("UPDATE jobs SET due_at = 0")


async def run_jobs(store):
    async def none_left():
        return not await store.run("SELECT 1 FROM jobs")

    await make_jobs_due(store)
    await eventually(none_left)


def pings(channel):
    """The text of each reminder that no command asked for."""
    own = (one for one in channel.messages if one.author_id == APPLICATION_ID and not one.answers)
    return [one.text for one in own if one.text.startswith("⏰")]


def spaced(text):
    """With ordinary spaces."""
    return " ".join(text.split())


async def aside(discord, interaction):
    """What is whispered after a public report."""
    whispers = await discord.until(lambda: [one for one in interaction.private if "C’est fait" not in one])
    return spaced(" ".join(whispers))
