"""Campaigns and their GMs."""

from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Row, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from bot.campaign import Board, Campaign, Options
from bot.documents import dump_options, load_options
from bot.storage.database import Connection
from bot.storage.tables import campaigns, game_masters
from bot.storage.upsert import upsert
from engine.errors import Refusal


class Seat(NamedTuple):
    """A campaign, and whether a given user runs it."""

    campaign: Campaign
    is_gm: bool


def _open_in(parameter: str) -> ColumnElement[int]:
    other = campaigns.alias()
    channel = bindparam(parameter, type_=BigInteger)
    return (
        select(other.c.id).where(other.c.channel_id == channel, other.c.closed_at.is_(None)).scalar_subquery()
    )


_IS_GM = (
    select(game_masters.c.user_id)
    .where(game_masters.c.campaign_id == campaigns.c.id, game_masters.c.user_id == bindparam("user"))
    .correlate(campaigns)
    .exists()
    .label("is_gm")
)
_PLAYED_HERE = (
    campaigns.c.id == func.coalesce(_open_in("here"), _open_in("parent"))
) & campaigns.c.closed_at.is_(None)
_FIND = select(campaigns, _IS_GM).where(_PLAYED_HERE)
# One statement locks the row on PostgreSQL, numbers the coming entry and reads the campaign.
_LOCK = (
    update(campaigns)
    .where(_PLAYED_HERE)
    .values(last_entry=campaigns.c.last_entry + 1)
    .returning(campaigns, _IS_GM)
)


async def find(
    connection: Connection, channel_id: int, parent_id: int | None, user_id: int, *, lock: bool = False
) -> Seat | None:
    """The open campaign of a channel, else of its parent. With `lock`, `last_entry` is the entry to write."""
    place = {"here": channel_id, "parent": parent_id, "user": user_id}
    return _seat((await connection.execute(_LOCK if lock else _FIND, place)).first())


async def find_own(connection: Connection, channel_id: int, user_id: int) -> Seat | None:
    """The campaign opened in this very channel, closed or not."""
    query = select(campaigns, _IS_GM).where(campaigns.c.channel_id == channel_id)
    return _seat((await connection.execute(query, {"user": user_id})).first())


async def get(connection: Connection, campaign_id: int) -> Campaign | None:
    row = (await connection.execute(select(campaigns).where(campaigns.c.id == campaign_id))).first()
    return _campaign(row) if row else None


async def create(connection: Connection, guild_id: int, channel_id: int, options: Options) -> int:
    values = {"guild_id": guild_id, "channel_id": channel_id, "options": dump_options(options)}
    statement = insert(campaigns).values(**values, last_entry=0, introduced=False).returning(campaigns.c.id)
    try:
        created = await connection.execute(statement)
    except IntegrityError:
        raise Refusal("campaign-exists") from None
    return int(created.scalar_one())


async def remove(connection: Connection, campaign_id: int) -> None:
    await connection.execute(delete(campaigns).where(campaigns.c.id == campaign_id))


async def remove_closed_before(connection: Connection, moment: int) -> int:
    return (await connection.execute(delete(campaigns).where(campaigns.c.closed_at <= moment))).rowcount


async def set_options(connection: Connection, campaign_id: int, options: Options) -> None:
    await _set(connection, campaign_id, options=dump_options(options))


async def set_board(connection: Connection, campaign_id: int, board: Board | None) -> None:
    channel_id, message_id = board or (None, None)
    await _set(connection, campaign_id, board_channel_id=channel_id, board_message_id=message_id)


async def set_notice(connection: Connection, campaign_id: int, notice: str | None) -> None:
    await _set(connection, campaign_id, notice=notice)


async def set_last_entry(connection: Connection, campaign_id: int, number: int) -> None:
    await _set(connection, campaign_id, last_entry=number)


async def mark_introduced(connection: Connection, campaign_id: int) -> None:
    await _set(connection, campaign_id, introduced=True)


async def close(connection: Connection, campaign_id: int, now: int) -> None:
    await _set(connection, campaign_id, closed_at=now, board_channel_id=None, board_message_id=None)


async def list_gms(connection: Connection, campaign_id: int) -> list[int]:
    query = select(game_masters.c.user_id).where(game_masters.c.campaign_id == campaign_id)
    return sorted(await connection.scalars(query))


async def add_gm(connection: Connection, campaign_id: int, user_id: int) -> None:
    await upsert(connection, game_masters, campaign_id=campaign_id, user_id=user_id)


async def remove_gm(connection: Connection, campaign_id: int, user_id: int) -> None:
    await connection.execute(delete(game_masters).filter_by(campaign_id=campaign_id, user_id=user_id))


async def _set(connection: Connection, campaign_id: int, **values: object) -> None:
    await connection.execute(update(campaigns).where(campaigns.c.id == campaign_id).values(values))


def _seat(row: Row[Any] | None) -> Seat | None:
    return Seat(_campaign(row), bool(row.is_gm)) if row else None


def _campaign(row: Row[Any]) -> Campaign:
    board = Board(row.board_channel_id, row.board_message_id) if row.board_message_id else None
    options = load_options(row.options)
    return Campaign(
        row.id,
        row.guild_id,
        row.channel_id,
        options,
        row.last_entry,
        row.introduced,
        board,
        row.notice,
        row.closed_at,
    )
