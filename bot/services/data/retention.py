"""Erasing what is no longer wanted: closed campaigns, servers that removed the bot, unconfirmed files."""

import logging
from collections.abc import Callable, Collection
from functools import partial

from bot.campaign import KEPT_FOR_SECONDS
from bot.services.runner import Runner
from bot.storage import campaigns, journal, servers, uploads
from bot.storage.database import Database

log = logging.getLogger(__name__)
ENTRIES_AT_ONCE = 500


async def note_servers(
    database: Database, present: Collection[int], is_mine: Callable[[int], bool], now: int
) -> None:
    """Of the servers that `is_mine` claims, those not `present` do not have the bot user."""
    # A transaction for each, so that play goes on between them.
    for guild_id, gone in (await database.read(servers.known)).items():
        if is_mine(guild_id) and gone == (guild_id in present):
            await database.write(
                partial(servers.set_left_at, guild_id=guild_id, moment=None if gone else now)
            )
            if not gone:
                log.info("The bot is not on server %s: its data goes after 30 days without play", guild_id)


async def erase_expired(runner: Runner, is_mine: Callable[[int], bool], now: int) -> None:
    database, limit = runner.database, now - KEPT_FOR_SECONDS
    await database.write(partial(uploads.remove_expired, now=now))
    for guild_id in filter(is_mine, await database.read(partial(servers.left_before, moment=limit))):
        if await runner.write(partial(servers.condemn_if_left_before, guild_id=guild_id, moment=limit)):
            log.info("Erased server %s, which has had neither the bot nor any play for 30 days", guild_id)
    for campaign_id in await database.read(partial(campaigns.closed_before, moment=limit)):
        await erase_campaign(runner, campaign_id, closed_before=limit)


async def erase_campaign(runner: Runner, campaign_id: int, *, closed_before: int) -> None:
    """Unless it has been brought back. A long journal goes in parts, so that play goes on between them."""
    database = runner.database
    if not await runner.write(
        partial(campaigns.condemn, campaign_id=campaign_id, closed_before=closed_before)
    ):
        return
    while await database.write(
        partial(journal.remove_oldest, campaign_id=campaign_id, count=ENTRIES_AT_ONCE)
    ):
        pass
    await runner.write(partial(campaigns.remove, campaign_id=campaign_id))
    await database.forget_erased()
    log.info("Erased closed campaign %s", campaign_id)
