"""Reading the journal: one report, a page of it, or all of it."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import NamedTuple

from bot.campaign import Entry
from bot.documents import load_report
from bot.services.context import Table
from bot.services.play.rolling import ROLLS
from bot.services.projection import Audience, SeenEntry, is_public, project
from bot.storage import journal
from engine.errors import Refusal

PAGE = 10
MOST_DOWNLOADED = 5000
MOST_CHARTED = 400

SeenEntries = Iterator[SeenEntry]
"""Each is decoded when its turn comes, so that memory holds one at a time: read them off the event loop."""


class Page(NamedTuple):
    seen_entries: SeenEntries
    number: int
    has_more: bool


def may_know(table: Table, entry: Entry) -> bool:
    return table.is_gm or _own_secret_roll(table, entry) or is_public(entry, table.by_id)


async def entry_of(table: Table, interaction_id: int) -> Entry:
    entry = await journal.by_interaction(table.connection, table.campaign.id, interaction_id)
    if entry is None or not may_know(table, entry):
        raise Refusal("report-gone")
    return entry


async def seen(table: Table, interaction_id: int, audience: Audience | None = None) -> SeenEntry:
    """By default, all that the caller may see of it."""
    entry = await entry_of(table, interaction_id)
    if audience not in (None, Audience.PLAYERS) and not _own_secret_roll(table, entry):
        table.require_gm()
    if found := await seen_entries(table, [entry], audience):
        return found[0]
    raise Refusal("report-gone")


async def seen_entries(
    table: Table, entries: Sequence[Entry], audience: Audience | None = None
) -> list[SeenEntry]:
    return await asyncio.to_thread(list, await _unread(table, entries, None, audience))


async def page(table: Table, about: Collection[int] | None, index: int) -> Page:
    entries = await _latest(table, about, (index + 1) * PAGE + 1)
    shown = await _unread(table, entries[index * PAGE : (index + 1) * PAGE], about)
    return Page(shown, index, len(entries) > (index + 1) * PAGE)


async def download(table: Table, about: Collection[int] | None) -> SeenEntries:
    """The latest first."""
    return await _unread(table, await _latest(table, about, MOST_DOWNLOADED), about)


async def lived(table: Table, about: Collection[int]) -> SeenEntries:
    """The latest actions that still stand, the oldest first."""
    return await _unread(table, (await _latest(table, about, MOST_CHARTED, standing=True))[::-1], about)


async def _unread(
    table: Table, entries: Sequence[Entry], about: Collection[int] | None, audience: Audience | None = None
) -> SeenEntries:
    blobs = await journal.reports(table.connection, table.campaign.id, [one.number for one in entries])

    def read(entry: Entry) -> SeenEntry | None:
        if table.is_gm:
            seen_by = audience or Audience.GMS
        elif _own_secret_roll(table, entry) and all(not table.by_id[one].hidden for one in entry.touched):
            seen_by = Audience.BEHIND_SCREEN
        else:
            seen_by = Audience.PLAYERS
        seen = project(entry, load_report(blobs[entry.number]), table.by_id, seen_by)
        if seen is None or about is None:
            return seen
        records = [one for one in seen.records if one.who in about]
        return replace(seen, records=records) if records else None

    return filter(None, map(read, entries))


async def _latest(
    table: Table, about: Collection[int] | None, count: int, *, standing: bool = False
) -> list[Entry]:
    found: list[Entry] = []
    async with aclosing(journal.walk_back(table.connection, table.campaign.id)) as entries:
        async for entry in entries:
            if standing and (entry.undone_by or not entry.undoable):
                continue
            if may_know(table, entry) and (about is None or any(one in about for one in entry.touched)):
                found.append(entry)
            if len(found) == count:
                break
    return found


def _own_secret_roll(table: Table, entry: Entry) -> bool:
    return entry.secret and entry.kind in ROLLS and entry.actor_id == table.caller.user_id and not entry.by_gm
