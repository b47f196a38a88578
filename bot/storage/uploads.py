"""Files that wait for their sender's confirmation: one for each user in a campaign."""

from sqlalchemy import delete, select

from bot.storage.database import Connection
from bot.storage.tables import uploads
from bot.storage.upsert import upsert

EXPIRES_AFTER_SECONDS = 3600


async def keep(
    connection: Connection, campaign_id: int, user_id: int, interaction_id: int, content: bytes, now: int
) -> None:
    upload = {"interaction_id": interaction_id, "content": content, "expires_at": now + EXPIRES_AFTER_SECONDS}
    await upsert(connection, uploads, keep=(), campaign_id=campaign_id, user_id=user_id, **upload)


async def get(
    connection: Connection, campaign_id: int, user_id: int, interaction_id: int, now: int
) -> bytes | None:
    query = select(uploads.c.content).filter_by(
        campaign_id=campaign_id, user_id=user_id, interaction_id=interaction_id
    )
    content: bytes | None = await connection.scalar(query.where(uploads.c.expires_at > now))
    return content


async def drop(connection: Connection, campaign_id: int, user_id: int) -> None:
    await connection.execute(delete(uploads).filter_by(campaign_id=campaign_id, user_id=user_id))


async def remove_expired(connection: Connection, now: int) -> None:
    await connection.execute(delete(uploads).where(uploads.c.expires_at <= now))
