"""Gauges and maluses as lines of text."""

from collections.abc import Iterable

from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup, join
from engine.character import Situation
from engine.events import Event, Reading, Severity, Status, Unit, total_maluses

CELLS = 6
FULL, EMPTY = "▰", "▱"


def bar(gauge: Reading) -> str:
    """Empty only at the bottom, and full only at the top."""
    if gauge.full <= gauge.low:
        return ""
    share = (gauge.value - gauge.low) / (gauge.full - gauge.low)
    filled = 0 if share <= 0 else CELLS if share >= 1 else max(1, min(CELLS - 1, round(share * CELLS)))
    return FULL * filled + EMPTY * (CELLS - filled)


def former(gauge: Reading, before: Status) -> Reading:
    return next((one for one in before.gauges if one.key == gauge.key), gauge)


def movement(words: Catalogue, was: Reading, gauge: Reading) -> Markup:
    now = words.quantity(gauge.value, gauge.unit)
    if was.value == gauge.value:
        return now
    start = words.quantity(was.value, was.unit) if was.unit is Unit.MINUTES else was.value
    return Markup(f"{start}\u00a0→\u00a0**{now}**")


def tier(words: Catalogue, gauge: Reading) -> str:
    word = words.word(gauge.tier).replace(" ", "\u00a0") if gauge.tier else ""
    return f"⚠️\u00a0{word}" if gauge.severity is Severity.CRITICAL else word


def gauge_lines(words: Catalogue, before: Status, after: Status) -> list[str]:
    lines = []
    for gauge in after.gauges:
        was = former(gauge, before)
        if not (gauge.quiet and was.value == gauge.value):
            head = join([bar(gauge), f"**{words.word(gauge.name)}**", movement(words, was, gauge)], " ")
            lines.append(f"{head} *{word}*" if (word := tier(words, gauge)) else str(head))
    return lines


def maluses(words: Catalogue, status: Status) -> Markup:
    totals = total_maluses(status.maluses)
    return join((words.malus(target, amount, unit) for (target, unit), amount in totals.items()), ", ")


def sentences(words: Catalogue, prefix: str, events: Iterable[Event]) -> list[str]:
    return [text for event in events if (text := words.event(prefix, event))]


def sheet_lines(words: Catalogue, before: Status, after: Status) -> list[str]:
    """One character in full: every gauge, then the malus."""
    if not after.gauges:
        return []
    total = maluses(words, after)
    verdict = words.say("malus-line", maluses_listed=total) if total else words.say("no-malus")
    return [*gauge_lines(words, before, after), "", verdict]


def state_lines(words: Catalogue, status: Status) -> list[str]:
    state = [words.say("state-collapsed")] if status.collapsed else []
    if status.situation != Situation.NORMAL:
        state.append(words.say("state-situation", situation_word=f"@{status.situation}"))
    return [*state, *sentences(words, "note", status.notes)]
