"""Which version of the slash commands Discord was last sent."""

from sqlalchemy import select

from bot.storage.database import Connection
from bot.storage.tables import command_syncs
from bot.storage.upsert import upsert


async def last(connection: Connection, application_id: int) -> str | None:
    query = select(command_syncs.c.fingerprint).filter_by(application_id=application_id)
    fingerprint: str | None = await connection.scalar(query)
    return fingerprint


async def note(connection: Connection, application_id: int, fingerprint: str) -> None:
    await upsert(connection, command_syncs, application_id=application_id, fingerprint=fingerprint)
