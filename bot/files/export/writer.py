"""Writing a campaign's export: JSON that other programs can read, and that restores the campaign."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.campaign import Change, Entry, Options
from bot.documents import (
    CHARACTER_FORMAT,
    OPTIONS_FORMAT,
    REPORT_FORMAT,
    UNREADABLE_REPORT,
    StoredChange,
    Unreadable,
    load_change,
    load_report,
)
from bot.documents.large_json import MOST_ITEMS
from bot.documents.reports import is_large, report_as_text
from bot.files.export.format import FORMAT, LARGEST_ENTRY, LARGEST_TEXT, checksum
from bot.files.faults import LARGEST_FILE
from engine.character import Character
from engine.dice import RandomDice
from engine.play import Play
from engine.readings import readings

LARGEST_GZIP = 8 * 1024 * 1024
"""Within what Discord lets anyone attach."""


class SavedCampaign(NamedTuple):
    channel_id: int
    options: Options
    characters: list[Character]
    history: Iterable[tuple[Entry, bytes]]
    """The latest first, each with its stored report. It is read once, and only until the file is full."""
    changes: Iterable[StoredChange]
    """Those of the latest entry first. They are read in step with `history`."""
    entries: int
    """How many the journal has."""


class Export(NamedTuple):
    suffix: str
    content: bytes
    entries_cut: int


def write_export(saved: SavedCampaign) -> Export:
    reader = Play(saved.options.rules, RandomDice())
    living = [one for one in saved.characters if not one.deleted]
    head = {
        "format": FORMAT,
        "versions": {
            "character": CHARACTER_FORMAT.version,
            "options": OPTIONS_FORMAT.version,
            "report": REPORT_FORMAT.version,
        },
        "ruleset": saved.options.ruleset,
        "channel": str(saved.channel_id),
        "options": saved.options.model_dump(exclude={"ruleset"}),
        "characters": [
            {"name": one.name, "readings": readings(reader.life(one)), **_character(one)} for one in living
        ],
        "deleted": [_character(one) for one in saved.characters if one.deleted],
    }
    opening = to_json(head, indent=1).removesuffix(b"\n}")
    lines = _lines(saved, LARGEST_TEXT - len(opening) - 100)
    while True:
        cut = saved.entries - len(lines)
        start = b'%s,\n "entries_cut": %d,\n "history": [\n' % (opening, cut)
        parts = [start, *[part for line in lines for part in (b",\n", line)][1:], b"\n ]\n}\n"]
        if sum(map(len, parts)) <= LARGEST_FILE:
            return Export(".json", b"".join(parts), cut)
        packer = zlib.compressobj(wbits=31)
        packed = b"".join(map(packer.compress, parts)) + packer.flush()
        if len(packed) <= LARGEST_GZIP or not lines:
            return Export(".json.gz", packed, cut)
        lines = lines[len(lines) // 4 + 1 :]


def _lines(saved: SavedCampaign, room: int) -> list[bytes]:
    """A line for each entry, the oldest first: as many of the latest as fit."""
    lines = []
    for entry, report, changes in islice(_with_changes(saved), MOST_ITEMS):
        line = _line(entry, report, changes)
        room -= len(line) + 2
        if room < 0 or len(line) > LARGEST_ENTRY:
            break
        lines.append(line)
    return lines[::-1]


def _with_changes(saved: SavedCampaign) -> Iterator[tuple[Entry, bytes, list[StoredChange]]]:
    changes = iter(saved.changes)
    waiting = next(changes, None)
    for entry, report in saved.history:
        own = []
        while waiting and waiting.number >= entry.number:
            if waiting.number == entry.number:
                own.append(waiting)
            waiting = next(changes, None)
        yield entry, report, sorted(own, key=lambda change: change.entity)


def _line(entry: Entry, stored_report: bytes, stored_changes: list[StoredChange]) -> bytes:
    """A damaged document costs its own entry alone: its report, or the right to undo it."""
    fields = {
        name: value for name, value in vars(entry).items() if name not in ("interaction_id", "actor_id")
    }
    try:
        report = load_report(stored_report)
    except Unreadable:
        report = UNREADABLE_REPORT
    try:
        changes = [_change(load_change(change)) for change in stored_changes]
    except Unreadable:
        changes, fields["undoable"] = [], False
    fields |= {"actor": _id(entry.actor_id), "checksum": checksum(report, large=is_large(report))}
    opening = to_json({**fields, "changes": changes}).removesuffix(b"}")
    return b"".join([opening, b',"report":', *report_as_text(report), b"}"])


def _id(value: int | None) -> str | None:
    """Discord's ids are too large for the numbers of many JSON readers."""
    return None if value is None else str(value)


def _character(character: Character) -> dict[str, Any]:
    return {**character.model_dump(), "owner": _id(character.owner), "scene": _id(character.scene)}


def _change(change: Change) -> dict[str, Any]:
    if isinstance(change.before, Options):
        return {"entity": change.entity, "options": change.before}
    return {"entity": change.entity, "character": change.before and _character(change.before)}
