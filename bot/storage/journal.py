"""The journal: entries with their reports, and their changes for as long as they can be undone."""

from collections.abc import AsyncGenerator, Collection, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, func, insert, select, tuple_, update
from sqlalchemy.exc import IntegrityError

from bot.campaign import UNDO_WINDOW, Change, Entry
from bot.documents import StoredChange, load_change
from bot.storage.database import Connection
from bot.storage.tables import changes, entries
from engine.errors import Refusal

PRUNE_EVERY = 25
_BATCH = 50
_HEADER = select(*(column for column in entries.c if column.name not in ("campaign_id", "report")))
_ADD_ENTRIES, _ADD_CHANGES = insert(entries), insert(changes)


async def add(connection: Connection, campaign_id: int, written: Sequence[tuple[Entry, bytes]]) -> None:
    """Each entry comes with its report from `documents.dump_report`, which may be too slow for the loop."""
    rows = [
        {
            **vars(entry),
            "campaign_id": campaign_id,
            "touched": " ".join(map(str, entry.touched)),
            "report": report,
        }
        for entry, report in written
    ]
    try:
        await connection.execute(_ADD_ENTRIES, rows)
    except IntegrityError:
        raise Refusal("delivered-twice") from None


async def add_changes(connection: Connection, campaign_id: int, made: Sequence[StoredChange]) -> None:
    if made:
        await connection.execute(
            _ADD_CHANGES, [{"campaign_id": campaign_id, **change._asdict()} for change in made]
        )


async def prune(connection: Connection, campaign_id: int) -> None:
    oldest = (
        select(entries.c.number)
        .where(entries.c.campaign_id == campaign_id, entries.c.undoable)
        .order_by(entries.c.number.desc())
        .offset(UNDO_WINDOW - 1)
        .limit(1)
    )
    stale = changes.c.number < oldest.scalar_subquery()
    await connection.execute(delete(changes).where(changes.c.campaign_id == campaign_id, stale))


async def by_interaction(connection: Connection, campaign_id: int, interaction_id: int) -> Entry | None:
    found = await _latest(connection, campaign_id, 1, entries.c.interaction_id == interaction_id)
    return found[0] if found else None


async def by_number(connection: Connection, campaign_id: int, number: int) -> Entry | None:
    found = await _latest(connection, campaign_id, 1, entries.c.number == number)
    return found[0] if found else None


async def undo_window(connection: Connection, campaign_id: int) -> list[Entry]:
    """The actions whose changes are kept, undone or not, the latest first."""
    return await _latest(connection, campaign_id, UNDO_WINDOW, entries.c.undoable)


async def walk_back(connection: Connection, campaign_id: int) -> AsyncGenerator[Entry, None]:
    batch = await _latest(connection, campaign_id, _BATCH)
    while batch:
        for entry in batch:
            yield entry
        if len(batch) < _BATCH:
            return
        batch = await _latest(connection, campaign_id, _BATCH * 10, entries.c.number < batch[-1].number)


async def reports(connection: Connection, campaign_id: int, numbers: Collection[int]) -> dict[int, bytes]:
    """For `documents.load_report`."""
    if not numbers:
        return {}
    query = select(entries.c.number, entries.c.report).where(entries.c.campaign_id == campaign_id)
    few = len(numbers) <= _BATCH
    wanted = entries.c.number.in_(numbers) if few else entries.c.number.between(min(numbers), max(numbers))
    return {row.number: row.report for row in await connection.execute(query.where(wanted))}


async def all_changes(connection: Connection, campaign_id: int) -> list[StoredChange]:
    query = select(changes).where(changes.c.campaign_id == campaign_id)
    found: list[StoredChange] = []
    # In parts: a hundred characters in each of two hundred actions would hold the loop too long.
    async with connection.stream(query.order_by(changes.c.number, changes.c.entity)) as result:
        async for part in result.partitions(500):
            found += map(_stored, part)
    return found


async def first_changes(connection: Connection, campaign_id: int, numbers: Collection[int]) -> list[Change]:
    """For each entity that these entries touched, what it was before the earliest of them."""
    among = (changes.c.campaign_id == campaign_id, changes.c.number.in_(numbers))
    firsts = select(changes.c.entity, func.min(changes.c.number)).where(*among).group_by(changes.c.entity)
    query = select(changes).where(*among, tuple_(changes.c.entity, changes.c.number).in_(firsts))
    return [load_change(_stored(row)) for row in await connection.execute(query)]


async def mark_undone(connection: Connection, campaign_id: int, numbers: Collection[int], by: int) -> None:
    undone = update(entries).where(entries.c.campaign_id == campaign_id, entries.c.number.in_(numbers))
    await connection.execute(undone.values(undone_by=by))


async def clear(connection: Connection, campaign_id: int) -> None:
    for table in (changes, entries):
        await connection.execute(delete(table).filter_by(campaign_id=campaign_id))


async def _latest(
    connection: Connection, campaign_id: int, count: int, *only: ColumnElement[bool]
) -> list[Entry]:
    query = _HEADER.where(entries.c.campaign_id == campaign_id, *only).order_by(entries.c.number.desc())
    return [_entry(row) for row in await connection.execute(query.limit(count))]


def _entry(row: Row[Any]) -> Entry:
    columns: dict[str, Any] = {**row._asdict(), "touched": tuple(map(int, row.touched.split()))}
    return Entry(**columns)


def _stored(row: Row[Any]) -> StoredChange:
    return StoredChange(row.number, row.entity, row.owner_id, row.document)
