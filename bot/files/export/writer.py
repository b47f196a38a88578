"""Writing a campaign's export: JSON that other programs can read, and that restores the campaign."""

import gzip
import json
import zlib
from collections import defaultdict
from itertools import chain
from typing import Any, NamedTuple

from pydantic_core import to_json

from bot.campaign import Change, Entry, Options
from bot.documents import StoredChange, load_change, unpack_report
from bot.files.faults import LARGEST_FILE, LARGEST_UNPACKED
from engine.character import Character
from engine.dice import RandomDice
from engine.play import Play
from engine.readings import readings

FORMAT = 1
LARGEST_GZIP = 8 * 1024 * 1024
"""Within what Discord lets anyone attach."""


class SavedCampaign(NamedTuple):
    channel_id: int
    options: Options
    characters: list[Character]
    history: list[tuple[Entry, bytes]]
    """The oldest first, each with its stored report."""
    changes: list[StoredChange]


class Export(NamedTuple):
    filename: str
    content: bytes
    entries_cut: int


def write_export(snapshot: SavedCampaign) -> Export:
    reader = Play(snapshot.options.rules, RandomDice())
    living = [one for one in snapshot.characters if not one.deleted]
    head = {
        "format": FORMAT,
        "ruleset": snapshot.options.ruleset,
        "channel": str(snapshot.channel_id),
        "options": snapshot.options.model_dump(exclude={"ruleset"}),
        "characters": [
            {"name": one.name, "readings": readings(reader.life(one)), **_character(one)} for one in living
        ],
        "deleted": [_character(one) for one in snapshot.characters if one.deleted],
    }
    opening = to_json(head, indent=1).removesuffix(b"\n}")
    lines = _history(snapshot, LARGEST_UNPACKED - len(opening) - 100)
    while True:
        cut = len(snapshot.history) - len(lines)
        text = b'%s,\n "entries_cut": %d,\n "history": [\n%s\n ]\n}\n' % (opening, cut, b",\n".join(lines))
        if len(text) <= LARGEST_FILE:
            return Export("campagne.json", text, cut)
        packed = gzip.compress(text, compresslevel=6, mtime=0)
        if len(packed) <= LARGEST_GZIP or not lines:
            return Export("campagne.json.gz", packed, cut)
        lines = lines[len(lines) // 4 + 1 :]


def checksum(report: list[list[Any]]) -> int:
    """Of a report as JSON values, whatever the file's spacing or order of keys.

    An event's details follow no schema, yet its sentence needs them all: only an unedited report is sure to
    be shown. This catches edits and damage, and is no signature.
    """
    total = 0
    # In parts, since other threads wait for the whole of each call.
    for part in chain.from_iterable(report):
        total = zlib.crc32(json.dumps(part, sort_keys=True).encode(), total)
    return total


def _history(snapshot: SavedCampaign, room: int) -> list[bytes]:
    """A line for each entry: as many of the latest as fit."""
    changes = defaultdict(list)
    for change in snapshot.changes:
        changes[change.number].append(change)
    lines = []
    for entry, blob in reversed(snapshot.history):
        fields = {
            name: value for name, value in vars(entry).items() if name not in ("interaction_id", "actor_id")
        }
        report = unpack_report(blob)
        fields |= {"actor": _id(entry.actor_id), "report": report, "checksum": checksum(report)}
        line = to_json(
            {**fields, "changes": [_change(load_change(change)) for change in changes[entry.number]]}
        )
        room -= len(line) + 2
        if room < 0:
            break
        lines.append(line)
    return lines[::-1]


def _id(value: int | None) -> str | None:
    """Discord's ids are too large for the numbers of many JSON readers."""
    return None if value is None else str(value)


def _character(character: Character) -> dict[str, Any]:
    return {**character.model_dump(), "owner": _id(character.owner), "scene": _id(character.scene)}


def _change(change: Change) -> dict[str, Any]:
    if isinstance(change.before, Options):
        return {"entity": change.entity, "options": change.before}
    return {"entity": change.entity, "character": change.before and _character(change.before)}
