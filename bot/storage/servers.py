"""Servers: their defaults, and whether the bot is still there."""

from collections.abc import Iterable

from sqlalchemy import delete, select, union, update

from bot.campaign import Server
from bot.locales.catalogue import Language
from bot.storage.database import Connection
from bot.storage.tables import campaigns, servers
from bot.storage.upsert import upsert
from engine.rulesets.registry import DEFAULT_RULESET


async def get(connection: Connection, guild_id: int) -> Server:
    row = (await connection.execute(select(servers).filter_by(guild_id=guild_id))).first()
    if row is None:
        return Server()
    return Server(row.ruleset or DEFAULT_RULESET, Language(row.language or Language.FR), row.gm_role_id)


async def save(connection: Connection, guild_id: int, server: Server) -> None:
    defaults = {"ruleset": server.ruleset, "language": str(server.language), "gm_role_id": server.gm_role_id}
    await upsert(connection, servers, keep=(), guild_id=guild_id, **defaults)


async def known(connection: Connection) -> dict[int, bool]:
    """Each server of which anything is stored, and whether it has removed the bot."""
    everyone = await connection.scalars(union(select(servers.c.guild_id), select(campaigns.c.guild_id)))
    gone = set(await connection.scalars(select(servers.c.guild_id).where(servers.c.left_at.is_not(None))))
    return {guild_id: guild_id in gone for guild_id in everyone}


async def mark_left(connection: Connection, guild_ids: Iterable[int], now: int) -> None:
    for guild_id in guild_ids:
        await upsert(connection, servers, guild_id=guild_id, left_at=now)


async def mark_back(connection: Connection, guild_ids: Iterable[int]) -> None:
    for guild_id in guild_ids:
        await connection.execute(update(servers).filter_by(guild_id=guild_id).values(left_at=None))


async def left_before(connection: Connection, moment: int) -> list[int]:
    return list(await connection.scalars(select(servers.c.guild_id).where(servers.c.left_at <= moment)))


async def erase(connection: Connection, guild_id: int) -> None:
    await connection.execute(delete(campaigns).filter_by(guild_id=guild_id))
    await connection.execute(delete(servers).filter_by(guild_id=guild_id))
