"""Reading the journal: one report, a page of it, or all of it."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import NamedTuple

from bot.campaign import Entry
from bot.documents import load_report
from bot.services.desk import Table
from bot.services.projection import Audience, Story, is_public, project
from bot.services.rolling import ROLLS
from bot.storage import journal
from engine.errors import Refusal

PAGE = 10
MOST_DOWNLOADED = 5000
MOST_CHARTED = 400


class Page(NamedTuple):
    stories: list[Story]
    number: int
    has_more: bool


def may_know(table: Table, entry: Entry) -> bool:
    return table.is_gm or _own_secret_roll(table, entry) or is_public(entry, table.by_id)


async def entry_of(table: Table, interaction_id: int) -> Entry:
    entry = await journal.by_interaction(table.connection, table.campaign.id, interaction_id)
    if entry is None or not may_know(table, entry):
        raise Refusal("report-gone")
    return entry


async def story(table: Table, interaction_id: int, audience: Audience | None = None) -> Story:
    """By default, all that the caller may see of it."""
    entry = await entry_of(table, interaction_id)
    if audience not in (None, Audience.PLAYERS) and not _own_secret_roll(table, entry):
        table.require_gm()
    if found := await stories(table, [entry], audience):
        return found[0]
    raise Refusal("report-gone")


async def stories(table: Table, entries: Sequence[Entry], audience: Audience | None = None) -> list[Story]:
    blobs = await journal.reports(table.connection, table.campaign.id, [one.number for one in entries])

    def read(entry: Entry) -> Story | None:
        report = load_report(blobs[entry.number])
        if table.is_gm:
            return project(entry, report, table.by_id, audience or Audience.GMS)
        if _own_secret_roll(table, entry) and all(not table.by_id[one].hidden for one in entry.touched):
            return project(entry, report, table.by_id, Audience.BEHIND_SCREEN)
        return project(entry, report, table.by_id, Audience.PLAYERS)

    return await asyncio.to_thread(lambda: [story for entry in entries if (story := read(entry))])


async def page(table: Table, about: Collection[int] | None, index: int) -> Page:
    entries = await _latest(table, about, (index + 1) * PAGE + 1)
    shown = await stories(table, entries[index * PAGE : (index + 1) * PAGE])
    return Page(_about(shown, about), index, len(entries) > (index + 1) * PAGE)


async def download(table: Table, about: Collection[int] | None) -> list[Story]:
    """The oldest first."""
    return _about(await stories(table, await _latest(table, about, MOST_DOWNLOADED)), about)[::-1]


async def lived(table: Table, about: Collection[int]) -> list[Story]:
    """The latest actions that still stand, the oldest first."""
    entries = await _latest(table, about, MOST_CHARTED, standing=True)
    return _about(await stories(table, entries), about)[::-1]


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


def _about(found: list[Story], about: Collection[int] | None) -> list[Story]:
    if about is None:
        return found
    narrowed = (replace(one, records=[each for each in one.records if each.who in about]) for one in found)
    return [one for one in narrowed if one.records]


def _own_secret_roll(table: Table, entry: Entry) -> bool:
    return entry.secret and entry.kind in ROLLS and entry.actor_id == table.caller.user_id and not entry.by_gm
