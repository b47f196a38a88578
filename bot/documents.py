"""State as stored JSON. Characters, options and reports each have a version; a later one is refused."""

import json
import zlib
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_json

from bot.campaign import OPTIONS, Change, Options
from engine.character import Character
from engine.errors import Refusal
from engine.events import Record, Report, fact

UNREADABLE_REPORT = Report(fact("unreadable"), [], [])
"""What readers show for an entry whose report is damaged."""
_READ_AT_ONCE = 256 * 1024
"""Bytes. Other threads wait for the whole of each call to pydantic."""
_DAMAGE = (ValueError, TypeError, LookupError, RecursionError)
_REPORT, _RECORD = TypeAdapter(Report), TypeAdapter(Record)
T = TypeVar("T")


class Unreadable(Exception):
    """A stored document is damaged."""


class Format(Generic[T]):
    """One kind of document, and how its earlier versions become the current one."""

    def __init__(
        self,
        version: int,
        from_text: Callable[[bytes], T],
        from_values: Callable[[Any], T],
        steps: Mapping[int, Callable[[Any], Any]] | None = None,
    ) -> None:
        """`steps[n]` turns the JSON values of version n into those of the next, if they need any change."""
        self.version = version
        self.steps = steps or {}
        self._from_text, self._from_values = from_text, from_values
        self._opening = b'{"version":%d,"content":' % version

    def upgrade(self, values: Any, version: int) -> Any:
        if version > self.version:
            raise Refusal("data-from-newer-version")
        for older in range(version, self.version):
            if step := self.steps.get(older):
                values = step(values)
        return values

    def wrap(self, content: bytes) -> bytes:
        return b"%s%s}" % (self._opening, content)

    def load(self, document: bytes) -> T:
        try:
            if document.startswith(self._opening) and len(document) <= _READ_AT_ONCE:
                return self._from_text(document[len(self._opening) :].removesuffix(b"}"))
            stored = parse_json(document)
            if stored["version"] < 1:
                raise Unreadable
            return self._from_values(self.upgrade(stored["content"], stored["version"]))
        except Refusal:
            raise
        except _DAMAGE as error:
            raise Unreadable from error


def parse_json(text: bytes) -> Any:
    # The hook is Python code, so other threads get a turn during a long parse.
    return json.loads(text, object_hook=lambda found: found)


def parse_report(values: Any) -> Report:
    """A record at a time, each freed once read: this empties `values`."""
    headline, events, records = values
    report = _REPORT.validate_python([headline, events, []])
    for index, record in enumerate(records):
        report.records.append(_RECORD.validate_python(record))
        records[index] = None
    return report


# Version 2 only adds fields with a default, and kinds of events, which version 1 could not show.
CHARACTER_FORMAT = Format(2, Character.model_validate_json, Character.model_validate)
OPTIONS_FORMAT = Format(1, Options.model_validate_json, Options.model_validate)
REPORT_FORMAT = Format(2, _REPORT.validate_json, parse_report)


class StoredChange(NamedTuple):
    number: int
    entity: int
    owner_id: int | None
    document: str | None


def dump_character(character: Character) -> str:
    """The owner is left out: it belongs in a column."""
    return CHARACTER_FORMAT.wrap(character.model_dump_json(exclude={"owner"}).encode()).decode()


def load_character(document: str, owner: int | None) -> Character:
    character = CHARACTER_FORMAT.load(_encoded(document))
    character.owner = owner
    return character


def dump_options(options: Options) -> str:
    return OPTIONS_FORMAT.wrap(to_json(options)).decode()


def load_options(document: str) -> Options:
    return OPTIONS_FORMAT.load(_encoded(document))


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
    headline, events, records = report
    content = b"[%s,%s,[%s]]" % (to_json(headline), to_json(events), b",".join(map(to_json, records)))
    return zlib.compress(REPORT_FORMAT.wrap(content), 1)


def load_report(document: bytes) -> Report:
    try:
        text = zlib.decompress(document)
    except (zlib.error, TypeError) as error:
        raise Unreadable from error
    return REPORT_FORMAT.load(text)


def _encoded(document: object) -> bytes:
    """In a damaged SQLite file, a column may hold a value of any type."""
    if not isinstance(document, str):
        raise Unreadable
    return document.encode(errors="surrogatepass")
