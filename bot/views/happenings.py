"""What befell a character, as a report tells it: an event is shown if it has an `event-` sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from bot.locales.catalogue import Catalogue
from bot.locales.markup import join
from bot.services.projection import SeenEntry
from bot.views.gauges import sentences
from engine.events import Event, Record

MOST_OF_A_KIND = 3
MOST_DICE = 12
NAMES_PER_LINE = 12

Told = tuple[Record, str]


def of_one(words: Catalogue, record: Record) -> list[str]:
    lines, skipped = _last(words, record, MOST_OF_A_KIND)
    return [*([words.say("earlier-rolls", count=skipped)] if skipped else []), *lines]


def of_all(words: Catalogue, seen: SeenEntry) -> list[Told]:
    """In the order of game time."""
    told = [(at, one, text) for one in seen.records for text, at in _last(words, one, 1)[0].items()]
    return [(one, text) for _, one, text in sorted(told, key=lambda line: line[0])]


def by_sentence(words: Catalogue, seen: SeenEntry, told: Iterable[Told]) -> list[str]:
    """One line for all those of whom the same thing is said, their names after its leading sign."""
    names: dict[str, list[str]] = defaultdict(list)
    for record, text in told:
        names[text].append(f"**{words.literal(seen.cast[record.who].name)}**")
    return [
        join([join([sign, ", ".join(listed[start : start + NAMES_PER_LINE])], " "), rest])
        for text, listed in names.items()
        for sign, _, rest in [text.partition(" ")]
        for start in range(0, len(listed), NAMES_PER_LINE)
    ]


def rolled_shifts(record: Record) -> list[Event]:
    return [event for event in record.events if event.kind == "shift" and "dice" in event.details]


def faces(events: Iterable[Event]) -> list[int]:
    return [face for event in events for face in event.numbers("dice")]


def rolls(words: Catalogue, record: Record) -> list[str]:
    """A line for each gauge that dice moved."""
    lines: list[str] = []
    for gauge in record.after.gauges:
        if events := [event for event in rolled_shifts(record) if event.details.get("gauge") == gauge.key]:
            change = words.change(sum(event.number("delta") for event in events), gauge.unit)
            dice = faces(events)
            shown = dice if len(dice) <= MOST_DICE else [*dice[:MOST_DICE], "…"]
            lines.append(
                words.say("rolled", gauge_word=gauge.name, change=change, count=len(dice), faces=shown)
            )
    return lines


def identity(words: Catalogue, seen: SeenEntry, record: Record) -> list[str]:
    """Who plays the character and with what stats, where the action is about that."""
    character = seen.cast[record.who]
    if seen.entry.policy.takes_back and character.deleted:
        return [words.say("tag-deleted")]
    if not seen.entry.policy.shows_identity:
        return []
    owner = words.say("played-by", player_users=[character.owner]) if character.owner else words.say("npc")
    return [owner, *sentences(words, "tag", record.events)]


def reason(words: Catalogue, seen: SeenEntry) -> list[str]:
    return [words.say("reason", reason=seen.entry.reason)] if seen.entry.reason else []


def _last(words: Catalogue, record: Record, most: int) -> tuple[dict[str, int], int]:
    """Each sentence and its time, with only the last rolls of a kind; and how many rolls are left out."""
    left = Counter(event.kind for event in record.events)
    lines: dict[str, int] = {}
    skipped = 0
    for event in record.events:
        left[event.kind] -= 1
        if "dice" in event.details and left[event.kind] >= most:
            skipped += words.has(f"event-{event.kind}")
        elif text := words.event("event", event):
            lines.setdefault(text, event.at)
    return lines, skipped
