"""State as stored JSON. Each document has a version; one from a newer release is refused."""

import zlib
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from bot.campaign import OPTIONS, Change, Options
from engine.character import Character
from engine.errors import Refusal
from engine.events import Record, Report

VERSION = 1
_REPORT, _RECORD = TypeAdapter(Report), TypeAdapter(Record)


class StoredChange(NamedTuple):
    number: int
    entity: int
    owner_id: int | None
    document: str | None


def dump_character(character: Character) -> str:
    """The owner is left out: it belongs in a column."""
    return _dump(character.model_dump(exclude={"owner"})).decode()


def load_character(document: str, owner: int | None) -> Character:
    return Character.model_validate({**_load(document), "owner": owner})


def dump_options(options: Options) -> str:
    return _dump(options).decode()


def load_options(document: str) -> Options:
    return Options.model_validate(_load(document))


def dump_change(change: Change) -> StoredChange:
    number, entity, before = change
    if isinstance(before, Character):
        return StoredChange(number, entity, before.owner, dump_character(before))
    return StoredChange(number, entity, None, dump_options(before) if before else None)


def load_change(stored: StoredChange) -> Change:
    number, entity, owner, document = stored
    if document is None:
        return Change(number, entity, None)
    return Change(
        number, entity, load_options(document) if entity == OPTIONS else load_character(document, owner)
    )


def dump_report(report: Report) -> bytes:
    return zlib.compress(_dump(report))


def load_report(document: bytes) -> Report:
    return parse_report(unpack_report(document))


def unpack_report(document: bytes) -> Any:
    """A stored report as JSON values."""
    return _load(zlib.decompress(document))


def parse_report(values: Any) -> Report:
    """A record at a time: other threads wait for the whole of each call to pydantic."""
    headline, events, records = values
    report = _REPORT.validate_python([headline, events, []])
    report.records.extend(map(_RECORD.validate_python, records))
    return report


def _dump(content: object) -> bytes:
    return to_json({"version": VERSION, "content": content})


def _load(document: str | bytes) -> Any:
    stored = from_json(document)
    if stored["version"] > VERSION:
        raise Refusal("data-from-newer-version")
    return stored["content"]
