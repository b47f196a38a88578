"""Reading an export back. Nothing in it is trusted: it may have been edited."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.campaign import LONGEST_REASON, MOST_CHARACTERS, MOST_PER_PLAYER, OPTIONS, Change, Entry, Options
from bot.documents import dump_report
from bot.files.export import FORMAT, LARGEST_GZIP, Snapshot
from bot.files.faults import LARGEST_FILE, LARGEST_UNPACKED, Fault, Faults, check_size
from engine.character import Character
from engine.errors import Refusal
from engine.events import Report, fact
from engine.names import LONGEST_NAME, clean_name
from engine.rulesets.registry import RULESETS, load
from engine.text import fold, tidy

GZIP_MARK = b"\x1f\x8b"
DiscordId = Annotated[int, Field(ge=1, lt=2**63)]
Number = Annotated[int, Field(ge=1, le=10**9)]


class _SavedCharacter(Character):
    model_config = ConfigDict(extra="ignore")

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
    touched: tuple[int, ...]
    by_gm: bool
    secret: bool
    rolled: bool
    undoable: bool
    undone_by: Number | None
    reason: str | None = Field(max_length=LONGEST_REASON)
    report: Report
    changes: list[_SavedChange]


class _Saved(BaseModel):
    ruleset: str
    channel: DiscordId
    options: dict[str, Any]
    characters: list[Any] = Field(max_length=MOST_CHARACTERS)
    deleted: list[Any]
    history: list[Any]


def read_export(data: bytes) -> Snapshot:
    document = _parse(data)
    faults: list[Fault] = []
    with _noting(faults, ""):
        saved = _Saved.model_validate(document)
    if faults:
        raise Faults(faults)
    with _noting(faults, "options"):
        options = _options({**saved.options, "ruleset": saved.ruleset})
    characters: list[Character] = []
    for section, listed in (("characters", saved.characters), ("deleted", saved.deleted)):
        for index, one in enumerate(listed):
            with _noting(faults, f"{section}.{index}"):
                characters.append(_character(one).model_copy(update={"deleted": section == "deleted"}))
                _check_unique(characters)
    if faults:
        raise Faults(faults)
    snapshot = Snapshot(saved.channel, options, characters, [], [])
    known = {OPTIONS, *(one.id for one in characters)}
    for index, one in enumerate(saved.history):
        with _noting(faults, f"history.{index}"):
            _add_entry(snapshot, _SavedEntry.model_validate(one), known)
    if faults:
        raise Faults(faults)
    return snapshot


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
    if not isinstance(document, dict) or type(document.get("format")) is not int:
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


def _require(condition: object) -> None:
    if not condition:
        raise Refusal("export-value")


def _options(saved: dict[str, Any]) -> Options:
    options = Options.model_validate(saved)
    _require({options.ruleset, *options.house_rules} <= RULESETS.keys())
    _require(options.name is None or options.name == tidy(options.name)[:LONGEST_NAME])
    for key, overlay in options.house_rules.items():
        load(key, overlay)
    return options


def _character(saved: object) -> Character:
    character = Character(**dict(_SavedCharacter.model_validate(saved)))
    if character.name or not character.deleted:
        character.name = clean_name(character.name)
    _require(character.sheets.keys() <= RULESETS.keys() and not (character.hidden and character.owner))
    for key, document in character.sheets.items():
        ruleset = load(key)
        sheet = ruleset.sheet_type.model_validate(document)
        for name, value in sheet.stats.items():
            stat = ruleset.stat(name)
            _require(stat and stat.low <= value <= stat.high)
        _require(all(0 <= value <= 10**9 for value in sheet.gauges.values()))
        character.sheets[key] = sheet.model_dump()
    return character


def _check_unique(characters: list[Character]) -> None:
    *others, last = characters
    _require(all(one.id != last.id for one in others))
    if last.deleted:
        return
    _require(last.name)
    if any((fold(one.name), one.hidden) == (fold(last.name), last.hidden) for one in others):
        raise Refusal("name-taken", name=last.name)
    if last.owner and Counter(one.owner for one in characters)[last.owner] > MOST_PER_PLAYER:
        raise Refusal("too-many-for-player", most=MOST_PER_PLAYER)


def _add_entry(snapshot: Snapshot, saved: _SavedEntry, known: set[int]) -> None:
    _require(not snapshot.history or snapshot.history[-1][0].number < saved.number)
    changed = [change.entity for change in saved.changes]
    _require(len(set(changed)) == len(changed) and known.issuperset(saved.touched))
    _require(set(saved.touched).issuperset(changed))
    _require(all(one.who != OPTIONS and one.who in saved.touched for one in saved.report.records))
    fields = saved.model_dump(exclude={"actor", "report", "changes", "reason"})
    # No button names an imported entry; a negative id keeps it apart from every real interaction.
    reason = tidy(saved.reason) if saved.reason else None
    entry = Entry(interaction_id=-saved.number, actor_id=saved.actor, reason=reason, **fields)
    snapshot.history.append((entry, dump_report(saved.report)))
    for change in saved.changes:
        before: Character | Options | None
        if change.entity == OPTIONS:
            before = _options(change.options or {})
        else:
            before = _character(change.character) if change.character else None
            _require(before is None or before.id == change.entity)
        snapshot.changes.append(Change(saved.number, change.entity, before))
