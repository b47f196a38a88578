"""Servers: their defaults, and whether the bot is still there."""

from sqlalchemy import delete, select, union, update

from bot.campaign import Server
from bot.locales.catalogue import Language
from bot.storage.database import Connection
from bot.storage.tables import campaigns, entries, servers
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


async def set_left_at(connection: Connection, guild_id: int, moment: int | None) -> None:
    await upsert(connection, servers, guild_id=guild_id, left_at=moment)


async def left_before(connection: Connection, moment: int) -> list[int]:
    return list(await connection.scalars(select(servers.c.guild_id).where(servers.c.left_at <= moment)))


async def condemn_if_left_before(connection: Connection, guild_id: int, moment: int) -> bool:
    """Erase its defaults, and leave its campaigns closed for so long that they are erased next.

    Not if the bot has come back, nor if anyone has played since: commands work without the bot user.
    """
    last_entries = (entries.c.campaign_id == campaigns.c.id) & (entries.c.number == campaigns.c.last_entry)
    played = (
        select(campaigns.c.id)
        .join(entries, last_entries)
        .where(campaigns.c.guild_id == guild_id, entries.c.at > moment)
    )
    expired = (
        delete(servers).filter_by(guild_id=guild_id).where(servers.c.left_at <= moment, ~played.exists())
    )
    if not (await connection.execute(expired)).rowcount:
        return False
    theirs = update(campaigns).filter_by(guild_id=guild_id)
    await connection.execute(theirs.values(closed_at=0, revision=campaigns.c.revision + 1))
    return True
