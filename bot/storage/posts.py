"""When each player last posted, and was last reminded. No content is kept."""

from collections.abc import Mapping

from sqlalchemy import select

from bot.storage.database import Connection
from bot.storage.tables import campaigns, characters, posts
from bot.storage.upsert import upsert


async def campaign_played_by(connection: Connection, user_id: int, channel_ids: list[int]) -> int | None:
    """The campaign of the first of these channels that has one, if the user has a character in it."""
    plays = select(characters.c.id).where(
        characters.c.campaign_id == campaigns.c.id, characters.c.owner_id == user_id
    )
    query = select(campaigns.c.channel_id, campaigns.c.id, plays.exists()).where(
        campaigns.c.channel_id.in_(channel_ids), campaigns.c.closed_at.is_(None)
    )
    rows = sorted(await connection.execute(query), key=lambda row: channel_ids.index(row[0]))
    return rows[0][1] if rows and rows[0][2] else None


async def note_post(connection: Connection, campaign_id: int, user_id: int, message_id: int) -> None:
    await upsert(connection, posts, campaign_id=campaign_id, user_id=user_id, posted_id=message_id)


async def note_reminded(connection: Connection, campaign_id: int, turns: Mapping[int, int]) -> None:
    """`turns` maps each user to the interaction id of the turn that they were pinged for."""
    for user_id, turn_id in turns.items():
        await upsert(connection, posts, campaign_id=campaign_id, user_id=user_id, reminded_id=turn_id)


async def settled_until(connection: Connection, campaign_id: int) -> dict[int, int]:
    """For each user, the id up to which they have posted or been pinged."""
    rows = await connection.execute(select(posts).filter_by(campaign_id=campaign_id))
    return {row.user_id: max(row.posted_id or 0, row.reminded_id or 0) for row in rows}
