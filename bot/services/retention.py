"""Erasing what is no longer wanted: closed campaigns, servers that removed the bot, unconfirmed files."""

from collections.abc import Callable, Collection

from bot.campaign import KEPT_FOR_SECONDS
from bot.storage import campaigns, servers, uploads
from bot.storage.database import Connection, Database


async def note_servers(
    database: Database, present: Collection[int], is_mine: Callable[[int], bool], now: int
) -> None:
    """Of the servers that `is_mine` claims, those not `present` have removed the bot."""
    known = await database.read(servers.known)
    left = [one for one, gone in known.items() if is_mine(one) and not gone and one not in present]
    back = [one for one, gone in known.items() if gone and one in present]

    async def work(connection: Connection) -> None:
        await servers.mark_left(connection, left, now)
        await servers.mark_back(connection, back)

    if left or back:
        await database.write(work)


async def erase_expired(database: Database, is_mine: Callable[[int], bool], now: int) -> None:
    async def work(connection: Connection) -> bool:
        await uploads.remove_expired(connection, now)
        gone = [one for one in await servers.left_before(connection, now - KEPT_FOR_SECONDS) if is_mine(one)]
        for guild_id in gone:
            await servers.erase(connection, guild_id)
        return bool(await campaigns.remove_closed_before(connection, now - KEPT_FOR_SECONDS) or gone)

    if await database.write(work):
        await database.forget_erased()
