"""Reading an export back. Nothing in it is trusted: it may have been edited."""

import codecs
import gzip
import io
import json
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from bot.campaign import LONGEST_REASON, MOST_CHARACTERS, OPTIONS, Change, Entry, Options
from bot.documents import (
    CHARACTER_FORMAT,
    OPTIONS_FORMAT,
    REPORT_FORMAT,
    StoredChange,
    dump_change,
    dump_report,
)
from bot.documents.formats import DAMAGE
from bot.documents.large_json import PART, Room, Span, TooLarge, weight
from bot.documents.reports import check_pieces, is_large, report_from_values
from bot.files.export.format import FORMAT, LARGEST_ENTRY, LARGEST_TEXT, checksum
from bot.files.export.state import DiscordId, add_character, read_character, read_options, require
from bot.files.export.writer import LARGEST_GZIP, SavedCampaign
from bot.files.faults import LARGEST_FILE, Fault, Faults, check_size
from engine.character import Character
from engine.errors import Refusal
from engine.events import Report, fact
from engine.text import tidy

GZIP_MARK = b"\x1f\x8b"
MOST_FAULTS = 200
MOST_DELETED = 10_000
"""Every command loads them all."""
MEMORY = 64 * 1024 * 1024
"""For all that is kept of a file, and the entry being read."""
_STATE_MEMORY = 8 * 1024 * 1024
_LARGEST_AT_ONCE = 4 * 1024 * 1024
"""Bytes of an entry with so few events that it is stored in one call."""
_ROW_MEMORY = 300
_LISTS = ("characters", "deleted", "history")
Number = Annotated[int, Field(ge=1, le=10**9)]


class _Versions(BaseModel):
    """Of the documents in the file. Format 1 does not name them."""

    character: Number = 1
    options: Number = 1
    report: Number = 1


class _Head(BaseModel):
    ruleset: str
    channel: DiscordId
    options: dict[str, Any]
    versions: _Versions = _Versions()


class _SavedChange(BaseModel):
    entity: int
    character: Any = None
    options: Any = None


class _SavedEntry(BaseModel):
    number: Number
    actor: DiscordId | None
    at: int = Field(ge=0, le=10**11)
    kind: str = Field(pattern=r"^[a-z-]{1,30}$")
    touched: tuple[int, ...] = Field(fail_fast=True)
    by_gm: bool
    secret: bool
    rolled: bool
    undoable: bool
    undone_by: Number | None
    reason: str | None = Field(max_length=LONGEST_REASON)
    checksum: int
    changes: list[_SavedChange] = Field(fail_fast=True)


def read_export(data: bytes) -> SavedCampaign:
    """Its history and changes are lists."""
    try:
        sections = _sections(_text(data))
        version = sections["format"].build(0)
        if type(version) is not int or version < 1:
            raise Refusal("export-unreadable")
        if version > FORMAT:
            raise Refusal("data-from-newer-version")
        return _Reader().read(sections)
    except Refusal:
        raise
    except TooLarge:
        raise Refusal("export-too-large") from None
    except (*DAMAGE, OSError, EOFError, zlib.error):
        raise Refusal("export-unreadable") from None


def _text(data: bytes) -> bytes | bytearray:
    if not data.startswith(GZIP_MARK):
        check_size(len(data), LARGEST_FILE)
        return data.decode(json.detect_encoding(data)).encode()
    check_size(len(data), LARGEST_GZIP)
    text = bytearray()
    with gzip.open(io.BytesIO(data)) as stream:
        while part := stream.read(16 * PART):
            text += part
            check_size(len(text), LARGEST_TEXT)
    return text


def _sections(text: bytes | bytearray) -> dict[str, Span]:
    document = Span.whole(text, len(codecs.BOM_UTF8) if text.startswith(codecs.BOM_UTF8) else 0)
    known = {"format", *_Head.model_fields, *_LISTS}
    return {key: span for key, span in document.members() if key in known}


class _Reader:
    """It builds one character or entry at a time, and counts the memory of what it keeps."""

    def __init__(self) -> None:
        self._faults: list[Fault] = []
        self._room = Room(MEMORY)
        self._strings: set[int] = set()
        self._versions = _Versions()
        self._cast: dict[int, Character] = {}
        self._history: list[tuple[Entry, bytes]] = []
        self._changes: list[StoredChange] = []

    def read(self, sections: dict[str, Span]) -> SavedCampaign:
        head = self._head(sections)
        with self._noting("options"):
            options = read_options({**head.options, "ruleset": head.ruleset}, head.versions.options)
        self._characters("characters", sections, MOST_CHARACTERS)
        self._characters("deleted", sections, MOST_DELETED)
        self._refuse_faults()
        for index, span in enumerate(sections["history"].items()):
            with self._noting(f"history.{index}"):
                self._entry(span)
        self._refuse_faults()
        cast = [self._cast[key] for key in sorted(self._cast)]
        history = self._history[::-1]
        return SavedCampaign(head.channel, options, cast, history, self._changes[::-1], len(history))

    def _head(self, sections: dict[str, Span]) -> _Head:
        with self._noting(""):
            head = _Head.model_validate(
                {key: span.build(_STATE_MEMORY) for key, span in sections.items() if key not in _LISTS}
            )
        for key in _LISTS:
            with self._noting(key):
                require(sections[key].is_array)
        self._refuse_faults()
        self._versions = versions = head.versions
        CHARACTER_FORMAT.check(versions.character)
        OPTIONS_FORMAT.check(versions.options)
        REPORT_FORMAT.check(versions.report)
        return head

    def _characters(self, section: str, sections: dict[str, Span], most: int) -> None:
        for index, span in enumerate(sections[section].items()):
            with self._noting(f"{section}.{index}"):
                require(index < most)
                character = read_character(span.build(_STATE_MEMORY), self._versions.character)
                character.deleted = section == "deleted"
                add_character(self._cast, character)
                self._room.take(_ROW_MEMORY + weight(vars(character), self._strings))

    def _entry(self, span: Span) -> None:
        if span.size > LARGEST_ENTRY:
            raise TooLarge
        values = span.build(self._room.left)
        saved = _SavedEntry.model_validate(values)
        touched, changed = set(saved.touched), [change.entity for change in saved.changes]
        require(not self._history or self._history[-1][0].number < saved.number)
        require(len(set(changed)) == len(changed) and touched.issuperset(changed))
        require(all(one == OPTIONS or one in self._cast for one in touched))
        report = self._report(values["report"], saved.checksum, large=span.size > PART)
        if span.size > _LARGEST_AT_ONCE and not is_large(report):
            raise TooLarge
        require(all(one.who != OPTIONS and one.who in touched for one in report.records))
        fields = saved.model_dump(exclude={"actor", "checksum", "changes", "reason"})
        reason = tidy(saved.reason) if saved.reason else None
        # No button names an imported entry; a negative id keeps it apart from every real interaction.
        entry = Entry(interaction_id=-saved.number, actor_id=saved.actor, reason=reason, **fields)
        stored = dump_report(report)
        self._room.take(_ROW_MEMORY + len(stored) + 40 * len(saved.touched))
        self._history.append((entry, stored))
        for change in saved.changes:
            self._changes.append(
                row := dump_change(Change(saved.number, change.entity, self._before(change)))
            )
            self._room.take(_ROW_MEMORY + sys.getsizeof(row.document))

    def _report(self, values: Any, expected: int, *, large: bool) -> Report:
        if large:
            check_pieces(values)
        require(checksum(values, large=large) == expected)
        return report_from_values(REPORT_FORMAT.upgrade(values, self._versions.report))

    def _before(self, change: _SavedChange) -> Character | Options | None:
        if change.entity == OPTIONS:
            return read_options(change.options or {}, self._versions.options)
        before = read_character(change.character, self._versions.character) if change.character else None
        require(before is None or before.id == change.entity)
        return before

    @contextmanager
    def _noting(self, path: str) -> Iterator[None]:
        try:
            yield
        except TooLarge:
            raise
        except ValidationError as error:
            few = error.error_count() <= MOST_FAULTS
            for place in [problem["loc"] for problem in error.errors()] if few else [()]:
                self._note(".".join(str(part) for part in (path, *place) if part != ""))
        except Refusal as refusal:
            self._note(path, refusal)
        except DAMAGE:
            self._note(path)
        if len(self._faults) >= MOST_FAULTS:
            self._refuse_faults()

    def _note(self, path: str, refusal: Refusal | None = None) -> None:
        # A copy, since a traceback keeps alive all that was being read.
        kept = Refusal(refusal.key, **refusal.details) if refusal else Refusal("export-value")
        self._faults.append(Fault(fact("export-key", text=path), kept))

    def _refuse_faults(self) -> None:
        if self._faults:
            raise Faults(self._faults[:MOST_FAULTS])
