"""Reading an export back. Nothing in it is trusted: it may have been edited."""

import gc
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.campaign import LONGEST_REASON, MOST_CHARACTERS, MOST_PER_PLAYER, OPTIONS, Change, Entry, Options
from bot.documents import StoredChange, dump_change, dump_report, parse_report
from bot.files.export.writer import FORMAT, LARGEST_GZIP, SavedCampaign, checksum
from bot.files.faults import LARGEST_FILE, LARGEST_UNPACKED, Fault, Faults, check_size
from engine.character import Character
from engine.errors import Refusal
from engine.events import fact
from engine.names import LONGEST_NAME, stored_name
from engine.rulesets.registry import RULESETS, load
from engine.text import fold, tidy

GZIP_MARK = b"\x1f\x8b"
MOST_FAULTS = 200
MOST_DELETED = 10_000
"""Every command loads them all."""
# Far above any campaign's, and far enough below what can be stored for play to go on from there.
LARGEST_ID = 10**6
LARGEST_COUNT = 10**10
DiscordId = Annotated[int, Field(ge=1, lt=2**63)]
Number = Annotated[int, Field(ge=1, le=10**9)]


class _SavedCharacter(Character):
    model_config = ConfigDict(extra="ignore")

    id: int = Field(ge=1, le=LARGEST_ID)
    owner: DiscordId | None = None
    scene: DiscordId | None = None


class _SavedChange(BaseModel):
    entity: int
    character: dict[str, Any] | None = None
    options: dict[str, Any] | None = None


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
    report: list[list[Any]] = Field(min_length=3, max_length=3)
    checksum: int
    changes: list[_SavedChange] = Field(fail_fast=True)


class _Saved(BaseModel):
    ruleset: str
    channel: DiscordId
    options: dict[str, Any]
    characters: list[Any] = Field(max_length=MOST_CHARACTERS)
    deleted: list[Any] = Field(max_length=MOST_DELETED)
    history: list[Any]


def read_export(data: bytes) -> SavedCampaign:
    # A large export is a million objects and no cycle: each full collection would stop every thread.
    gc.disable()
    try:
        return _read(data)
    finally:
        gc.enable()


def _read(data: bytes) -> SavedCampaign:
    document = _parse(data)
    faults: list[Fault] = []
    with _noting(faults, ""):
        saved = _Saved.model_validate(document)
    document.clear()
    if faults:
        raise Faults(faults)
    with _noting(faults, "options"):
        options = _options({**saved.options, "ruleset": saved.ruleset})
    cast: dict[int, Character] = {}
    for section, listed in (("characters", saved.characters), ("deleted", saved.deleted)):
        for index, one in enumerate(listed):
            with _noting(faults, f"{section}.{index}"):
                _add_character(cast, _character(one).model_copy(update={"deleted": section == "deleted"}))
    if faults:
        raise Faults(faults)
    history: list[tuple[Entry, bytes]] = []
    changes: list[StoredChange] = []
    known = {OPTIONS, *cast}
    for index, one in enumerate(saved.history):
        with _noting(faults, f"history.{index}"):
            _add_entry(history, changes, _SavedEntry.model_validate(one), known)
        saved.history[index] = None  # Freeing them all at once would stop every thread too.
    if faults:
        raise Faults(faults)
    characters = [cast[key] for key in sorted(cast)]
    return SavedCampaign(saved.channel, options, characters, history[::-1], changes[::-1], len(history))


def _parse(data: bytes) -> dict[str, Any]:
    packed = data.startswith(GZIP_MARK)
    check_size(len(data), LARGEST_GZIP if packed else LARGEST_FILE)
    try:
        if packed:
            data = zlib.decompressobj(wbits=31).decompress(data, LARGEST_UNPACKED + 1)
            check_size(len(data), LARGEST_UNPACKED)
        # The hook is Python code, so other threads get a turn during a long parse.
        document = json.loads(data, object_hook=lambda found: found)
    except Refusal:
        raise
    except (ValueError, RecursionError, zlib.error):
        raise Refusal("export-unreadable") from None
    if not isinstance(document, dict) or type(document.get("format")) is not int or document["format"] < 1:
        raise Refusal("export-unreadable")
    if document["format"] > FORMAT:
        raise Refusal("data-from-newer-version")
    return document


@contextmanager
def _noting(faults: list[Fault], path: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        for problem in error.errors():
            key = ".".join(str(part) for part in (path, *problem["loc"]) if part != "")
            faults.append(Fault(fact("export-key", text=key), Refusal("export-value")))
    except Refusal as refusal:
        faults.append(Fault(fact("export-key", text=path), refusal))
    except (ValueError, RecursionError):
        faults.append(Fault(fact("export-key", text=path), Refusal("export-value")))
    if len(faults) >= MOST_FAULTS:
        raise Faults(faults[:MOST_FAULTS])


def _require(condition: object) -> None:
    if not condition:
        raise Refusal("export-value")


def _options(saved: dict[str, Any]) -> Options:
    options = Options.model_validate(saved)
    _require({options.ruleset, *options.house_rules} <= RULESETS.keys())
    name = tidy(options.name or "")
    _require(len(name) <= LONGEST_NAME)
    for key, overlay in options.house_rules.items():
        load(key, overlay)
    return options.model_copy(update={"name": name or None})


def _character(saved: object) -> Character:
    character = Character(**dict(_SavedCharacter.model_validate(saved)))
    if character.name or not character.deleted:
        character.name = stored_name(character.name)
    _require(character.sheets.keys() <= RULESETS.keys() and not (character.hidden and character.owner))
    for key, document in character.sheets.items():
        ruleset = load(key)
        sheet = ruleset.sheet_type.model_validate(document)
        for name, value in sheet.stats.items():
            stat = ruleset.stat(name)
            _require(stat and stat.low <= value <= stat.high)
        character.sheets[key] = sheet.model_dump()
    _require(_within_bounds(character.model_dump(exclude={"owner", "scene"})))
    return character


def _within_bounds(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_within_bounds, value.values()))
    return not isinstance(value, int) or abs(value) <= LARGEST_COUNT


def _add_character(cast: dict[int, Character], character: Character) -> None:
    """The living come first."""
    _require(character.id not in cast)
    if not character.deleted:
        _require(character.name)
        if any(
            (fold(one.name), one.hidden) == (fold(character.name), character.hidden) for one in cast.values()
        ):
            raise Refusal("name-taken", name=character.name)
        if character.owner and sum(one.owner == character.owner for one in cast.values()) >= MOST_PER_PLAYER:
            raise Refusal("too-many-for-player", most=MOST_PER_PLAYER)
    cast[character.id] = character


def _add_entry(
    history: list[tuple[Entry, bytes]], changes: list[StoredChange], saved: _SavedEntry, known: set[int]
) -> None:
    _require(not history or history[-1][0].number < saved.number)
    changed = [change.entity for change in saved.changes]
    _require(len(set(changed)) == len(changed) and known.issuperset(saved.touched))
    _require(set(saved.touched).issuperset(changed))
    _require(saved.checksum == checksum(saved.report))
    report = parse_report(saved.report)
    _require(all(one.who != OPTIONS and one.who in saved.touched for one in report.records))
    fields = saved.model_dump(exclude={"actor", "report", "checksum", "changes", "reason"})
    # No button names an imported entry; a negative id keeps it apart from every real interaction.
    reason = tidy(saved.reason) if saved.reason else None
    entry = Entry(interaction_id=-saved.number, actor_id=saved.actor, reason=reason, **fields)
    history.append((entry, dump_report(report)))
    for change in saved.changes:
        before: Character | Options | None
        if change.entity == OPTIONS:
            before = _options(change.options or {})
        else:
            before = _character(change.character) if change.character else None
            _require(before is None or before.id == change.entity)
        changes.append(dump_change(Change(saved.number, change.entity, before)))
