"""Which actions depend on which, and the state from before a chain of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.campaign import OPTIONS, Entry, Options
from bot.documents import load_change
from bot.services.characters import cast
from bot.services.context import Context
from bot.services.decisions import Action, compare
from bot.storage import journal
from engine.character import Character
from engine.errors import Refusal
from engine.events import Event, Report

STORY, SEAT = "story", "seat"
"""The two sides of a character that an action may change. The seat is which one their player has active."""


class Earlier(NamedTuple):
    characters: dict[int, Character]
    options: Options | None


def window(context: Context) -> list[Entry]:
    """The actions that can be undone, the latest first."""
    return [
        without_erased(context, one)
        for one in context.recall(journal.undo_window)
        if one.number <= context.campaign.last_entry
    ]


def without_erased(context: Context, entry: Entry) -> Entry:
    """An erased character has no past to restore, and ties no action to another."""
    kept = tuple(one for one in entry.touched if one == OPTIONS or not context.by_id[one].erased)
    return entry if kept == entry.touched else replace(entry, touched=kept)


def sides(entry: Entry) -> tuple[str, ...]:
    if entry.policy.offstage:
        return (SEAT,)
    return (STORY, SEAT) if entry.policy.shows_identity else (STORY,)


def parts(entry: Entry) -> set[tuple[int, str]]:
    return {(entity, side) for entity in entry.touched for side in sides(entry)}


def dependents(entry: Entry, actions: Sequence[Entry]) -> list[Entry]:
    """Of `actions`, which come latest first, those that would have to go with `entry`."""
    standing = {one.number for one in actions if not one.undone_by}
    touched, found = parts(entry), []
    # Whatever followed a change of rules was played under them, even by a newcomer.
    everything = entry.policy.changes_rules
    for later in reversed(actions):
        # A turn that a standing action played again is still in that action's before-image.
        counts = later.number > entry.number and not standing.isdisjoint([later.number, later.undone_by])
        follows = everything and later.touched and not later.policy.offstage
        if counts and (follows or not touched.isdisjoint(parts(later))):
            everything |= later.policy.changes_rules
            touched |= parts(later)
            found.append(later)
    return found


def before(context: Context, story: Sequence[int], seat: Sequence[int]) -> Earlier:
    """Each side of all that these entries touched, as it was before the earliest of those that changed it."""
    earlier, options = dict[int, Character](), None
    for _, entity, was in map(
        load_change, context.recall(journal.first_changes, tuple(story)) if story else ()
    ):
        if isinstance(was, Options):
            options = was
        else:
            now = context.by_id[entity]
            earlier[entity] = (was or now).model_copy(
                update={"activation": now.activation} | ({} if was else {"deleted": True})
            )
    for _, entity, was in map(
        load_change, context.recall(journal.first_changes, tuple(seat)) if seat else ()
    ):
        if isinstance(was, Character):
            earlier[entity] = earlier.get(entity, context.by_id[entity]).model_copy(
                update={"activation": was.activation}
            )
    return Earlier(earlier, options)


def going_back(context: Context, earlier: Earlier, headline: Event, events: list[Event]) -> Action:
    restored, options = earlier
    try:
        cast.check_cast(context, list(restored.values()))
    except Refusal as refusal:
        raise Refusal(f"undo-{refusal.key}", **refusal.details) from None
    was, now = context.play(), context.play(options.rules if options else None)
    records = [compare(was, context.by_id[key], now, restored[key]) for key in sorted(restored)]
    return Action(Report(headline, events, records), list(restored.values()), options)
