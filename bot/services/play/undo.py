"""Undo, generic over the journal's changes: no command has an inverse of its own."""

import zlib
from dataclasses import dataclass, replace

from bot.campaign import OPTIONS, UNDO_WINDOW, Entry, Options
from bot.services.characters import cast
from bot.services.consult import history
from bot.services.context import Table
from bot.services.decisions import Deed, Outcome, compare, record
from bot.services.projection import FOR_GMS, Audience, SeenEntry, is_public
from bot.services.scheduling import restart_reminders
from bot.storage import journal
from engine.character import Character
from engine.errors import Refusal
from engine.events import Event, Report, Value, fact

MOST_LISTED = 12
RULE_CHANGES = ("ruleset", "house-rules", "book-rules")


@dataclass(frozen=True)
class Question:
    """Later actions would go with the one to undo."""

    target: SeenEntry
    dependents: list[SeenEntry]
    count: int
    fingerprint: int
    """Of exactly what was listed: a confirmation holds for that and nothing more."""


async def undo_latest(table: Table) -> Outcome | Question:
    window = await _window(table)
    mine = (one for one in window if one.actor_id == table.caller.user_id and not one.undone_by)
    entry = next((one for one in mine if one.touched and history.may_know(table, one)), None)
    if entry is None:
        raise Refusal("nothing-to-undo")
    previous = await journal.by_number(table.connection, table.campaign.id, table.campaign.last_entry - 1)
    if previous and previous.kind == "import" and previous.actor_id == table.caller.user_id:
        raise Refusal("undo-import", number=entry.number)
    return await _undo(table, entry, None)


async def undo_number(table: Table, number: int, confirmed: int | None = None) -> Outcome | Question:
    exists = 0 < number < table.campaign.last_entry
    entry = await journal.by_number(table.connection, table.campaign.id, number) if exists else None
    if entry is None or not history.may_know(table, entry):
        raise Refusal("no-such-action", number=number)
    return await _undo(table, entry, confirmed)


async def undo_report(table: Table, interaction_id: int) -> Outcome | Question:
    return await _undo(table, await history.entry_of(table, interaction_id), None)


async def _undo(table: Table, entry: Entry, confirmed: int | None) -> Outcome | Question:
    if entry.undone_by:
        raise Refusal("already-undone", number=entry.number)
    entry = _without_erased(table, entry)
    if not (entry.undoable and entry.touched):
        raise Refusal("not-undoable", number=entry.number)
    window = await _window(table)
    if entry not in window:
        raise Refusal("too-old-to-undo", most=UNDO_WINDOW)
    dependents = _dependents(entry, window)
    if not table.is_gm:
        _check_player_may(table, entry, dependents)
    # Not of their numbers, which the channel's next campaign will use again.
    fingerprint = zlib.crc32(repr([one.interaction_id for one in (entry, *dependents)]).encode())
    if confirmed not in (None, fingerprint) and not dependents:
        raise Refusal("report-gone")
    if dependents and confirmed != fingerprint:
        target, *listed = await history.seen_entries(table, [entry, *dependents[:MOST_LISTED]], Audience.GMS)
        return Question(target, listed, len(dependents), fingerprint)
    return await _restore(table, [entry, *dependents])


async def _window(table: Table) -> list[Entry]:
    window = await journal.undo_window(table.connection, table.campaign.id)
    return [_without_erased(table, one) for one in window]


def _without_erased(table: Table, entry: Entry) -> Entry:
    """An erased character has no past to restore, and ties no action to another."""
    kept = tuple(one for one in entry.touched if one == OPTIONS or not table.by_id[one].erased)
    return entry if kept == entry.touched else replace(entry, touched=kept)


def _dependents(entry: Entry, window: list[Entry]) -> list[Entry]:
    touched, found = set(entry.touched), []
    # Whatever followed a change of rules was played under them, even by a newcomer.
    everything = entry.kind in RULE_CHANGES
    for later in reversed(window):
        standing = later.number > entry.number and not later.undone_by
        if standing and ((everything and later.touched) or not touched.isdisjoint(later.touched)):
            everything |= later.kind in RULE_CHANGES
            touched.update(later.touched)
            found.append(later)
    return found


def _check_player_may(table: Table, entry: Entry, dependents: list[Entry]) -> None:
    own = {one.id for one in table.characters if one.owner == table.caller.user_id}
    if entry.actor_id != table.caller.user_id or entry.by_gm or not own.issuperset(entry.touched):
        raise Refusal("undo-not-yours")
    if entry.kind == "create":
        raise Refusal("undo-creation")
    if entry.rolled:
        raise Refusal("undo-rolled")
    if dependents:
        raise Refusal("undo-overtaken")


async def _restore(table: Table, undone: list[Entry]) -> Outcome:
    connection, campaign = table.connection, table.campaign
    numbers = [one.number for one in undone]
    current = table.by_id
    restored: dict[int, Character] = {}
    options: Options | None = None
    for _, entity, before in await journal.first_changes(connection, campaign.id, numbers):
        if isinstance(before, Options):
            options = before
        else:
            restored[entity] = before or current[entity].model_copy(update={"deleted": True})
    if not restored and not options:
        raise Refusal("not-undoable", number=numbers[0])
    try:
        cast.check_cast(table, list(restored.values()))
    except Refusal as refusal:
        raise Refusal(f"undo-{refusal.key}", **refusal.details) from None

    before_play, after_play = table.play(), table.play(options.rules if options else None)
    records = [compare(before_play, current[key], after_play, restored[key]) for key in sorted(restored)]
    events = [_undone(one, is_public(one, current)) for one in undone]
    await journal.mark_undone(connection, campaign.id, numbers, campaign.last_entry)
    if options and options.reminder != campaign.options.reminder:
        await restart_reminders(table, options.reminder)
    report = Report(fact("undo"), events, records)
    return await record(table, Deed(report, list(restored.values()), options, undoable=False))


def _undone(entry: Entry, public: bool) -> Event:
    details: dict[str, Value] = {"number": entry.number, "kind_word": f"@kind-{entry.kind}"}
    return fact("undone", **details, **({} if public else {FOR_GMS: 1}))
