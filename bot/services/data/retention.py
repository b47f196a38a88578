"""Erasing what is no longer wanted: closed campaigns, servers that removed the bot, unconfirmed files."""

from collections.abc import Callable, Collection
from functools import partial

from bot.campaign import KEPT_FOR_SECONDS
from bot.storage import campaigns, servers, uploads
from bot.storage.database import Database


async def note_servers(
    database: Database, present: Collection[int], is_mine: Callable[[int], bool], now: int
) -> None:
    """Of the servers that `is_mine` claims, those not `present` have removed the bot."""
    # A transaction for each, so that play goes on between them.
    for guild_id, gone in (await database.read(servers.known)).items():
        if is_mine(guild_id) and gone == (guild_id in present):
            await database.write(
                partial(servers.set_left_at, guild_id=guild_id, moment=None if gone else now)
            )


async def erase_expired(database: Database, is_mine: Callable[[int], bool], now: int) -> None:
    limit = now - KEPT_FOR_SECONDS
    await database.write(partial(uploads.remove_expired, now=now))
    closed = await database.write(partial(campaigns.remove_closed_before, moment=limit))
    gone = list(filter(is_mine, await database.read(partial(servers.left_before, moment=limit))))
    for guild_id in gone:
        await database.write(partial(servers.erase_if_left_before, guild_id=guild_id, moment=limit))
    if closed or gone:
        await database.forget_erased()
