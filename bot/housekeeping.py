"""Keeping the database in step with Discord: servers that left, channels that are gone, data that expires."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.campaign import Where
from bot.commands.delivery import UNREACHABLE
from bot.services.campaign import places
from bot.services.data import retention
from bot.services.runner import Runner
from bot.storage import campaigns
from engine.durations import DAY

log = logging.getLogger(__name__)
UNKNOWN_CHANNEL = 10003
SWEEP_EVERY_SECONDS = DAY * 60


class Housekeeping:
    def __init__(self, client: discord.Client, runner: Runner, is_mine: Callable[[int], bool]) -> None:
        self._client = client
        self._runner = runner
        self._is_mine = is_mine
        self._swept_at = 0

    async def hourly(self, now: int) -> None:
        if abs(now - self._swept_at) >= SWEEP_EVERY_SECONDS:
            await self.take_stock(now)
        await retention.erase_expired(self._runner, self._is_mine, now)

    async def take_stock(self, now: int) -> None:
        """Find what was removed while no event could tell."""
        # Servers in an outage are still listed; discord.py also keeps those that left during a lost session.
        present = {guild.id for guild in self._client.guilds}
        with suppress(*UNREACHABLE):
            if self._swept_at:
                present = {
                    guild.id async for guild in self._client.fetch_guilds(limit=None, with_counts=False)
                }
        self._swept_at = now
        await retention.note_servers(self._runner.database, present, self._is_mine, now)
        await self._sweep_places(present.__contains__, now)

    async def channel_deleted(self, where: Where, name: str | None, now: int) -> None:
        await self._forget(where, name, now)
        if where.parent_id is None:
            # Its archived threads went with it, and no event names them.
            await self._sweep_places(where.guild_id.__eq__, now)

    async def _sweep_places(self, wanted: Callable[[int], bool], now: int) -> None:
        for guild_id, channel_id in await self._runner.database.read(campaigns.open_places):
            guild = self._client.get_guild(guild_id)
            if (
                wanted(guild_id)
                and guild
                and not guild.unavailable
                and await self._is_gone(guild, channel_id)
            ):
                await self._forget(Where(guild_id, channel_id), None, now)

    async def _is_gone(self, guild: discord.Guild, channel_id: int) -> bool:
        """Only on Discord's own word: an archived or private thread is unknown too."""
        try:
            if guild.get_channel_or_thread(channel_id) is None:
                await self._client.fetch_channel(channel_id)
        except UNREACHABLE as error:
            return isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL
        return False

    async def _forget(self, where: Where, name: str | None, now: int) -> None:
        writes = await self._runner.amend(
            where, partial(places.deleted, channel_id=where.channel_id, name=name, now=now)
        )
        if writes and writes.campaign.closed_at:
            log.info("Campaign %s is closed, as its last place was deleted", writes.campaign.id)
