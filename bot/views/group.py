"""Several characters at a glance: what matters first, then a row each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.locales.catalogue import Catalogue
from bot.locales.markup import join
from bot.services.projection import SeenEntry
from bot.views import gauges, happenings
from engine.character import Situation
from engine.events import Record, Severity, Status

MOST_DICE_IN_A_ROW = 4


class Row(NamedTuple):
    name: str
    before: Status
    after: Status
    extras: Sequence[str] = ()


def report_lines(words: Catalogue, seen: SeenEntry) -> list[str]:
    told = happenings.of_all(words, seen)
    collapses = {text for one in seen.records for text in _collapses(words, one)}
    alerts = [line for line in told if line[1] in collapses]
    alerts += [(one, text) for one in seen.records for text in _tier_changes(words, one)]
    others = [line for line in told if line[1] not in collapses]
    others += [
        (one, text) for one in seen.records for text in gauges.sentences(words, "alert", one.after.notes)
    ]
    _, usual_clock = usual_span(seen.records)
    rows = [_row_of(words, seen, record, usual_clock) for record in seen.records]
    first = happenings.by_sentence(words, seen, alerts)
    last = [*happenings.by_sentence(words, seen, others), *happenings.reason(words, seen)]
    return [*first, *([""] if first else []), *table(words, rows), *(["", *last] if last else [])]


def table(words: Catalogue, rows: Sequence[Row], caption: Sequence[str] = ()) -> list[str]:
    """A heading with the gauge that the bars show and whatever all have in common, then the rows."""
    lead = _lead(rows)
    tags = [_tags(words, row.after) for row in rows]
    common = [tag for tag in tags[0] if all(tag in own for own in tags)]
    name = next((one.name for row in rows for one in row.after.gauges if one.key == lead), None)
    lines: list[str] = [join([f"__{words.word(name)}__" if name else "", *caption, *common])]
    for row, own in zip(rows, tags, strict=True):
        lines.append(_row(words, row, lead, [tag for tag in own if tag not in common]))
    return lines


def usual_span(records: Sequence[Record]) -> tuple[int, int]:
    moved = [one for one in records if one.after.clock != one.before.clock] or records
    end = Counter(one.after.clock for one in moved).most_common(1)[0][0]
    return min(one.before.clock for one in moved if one.after.clock == end), end


def _lead(rows: Sequence[Row]) -> str | None:
    """The first gauge with a bar that moved for anyone, else the ruleset's main one."""
    readings = [
        (rank, one, row) for row in rows for rank, one in enumerate(row.after.gauges) if gauges.bar(one)
    ]
    moved = [
        (rank, one.key) for rank, one, row in readings if gauges.former(one, row.before).value != one.value
    ]
    return min(moved)[1] if moved else next((one.key for _, one, _ in readings), None)


def _tags(words: Catalogue, status: Status) -> list[str]:
    situation = (
        words.say("in-situation", situation=status.situation) if status.situation != Situation.NORMAL else ""
    )
    return [tag for tag in (situation, *gauges.sentences(words, "tag", status.notes)) if tag]


def _row(words: Catalogue, row: Row, lead: str | None, tags: list[str]) -> str:
    name, before, after, extras = row
    label = f"**{words.literal(name)}**"
    shown = next((one for one in after.gauges if one.key == lead), None)
    if shown is None:
        return join([label, *gauges.sentences(words, "note", after.notes), *extras])
    head = join([gauges.bar(shown), label, gauges.movement(words, gauges.former(shown, before), shown)], " ")
    state = (
        words.say("tag-collapsed") if after.collapsed else gauges.tier(words, shown) if shown.level else ""
    )
    details = [state]
    for gauge in after.gauges:
        was = gauges.former(gauge, before)
        is_main = gauge is after.gauges[0] and not gauge.quiet and gauge.value
        if gauge is not shown and (gauge.level or is_main or was.value != gauge.value):
            flag = gauges.tier(words, gauge) if gauge.severity is Severity.CRITICAL else ""
            details.append(join([words.word(gauge.name), gauges.movement(words, was, gauge), flag], " "))
    beneath = [join([*details, *tags, *extras])]
    if total := gauges.maluses(words, after):
        beneath.append(words.say("malus-short", maluses_listed=total))
    return "\n".join([head, *(f"↳ {line}" for line in beneath if line)])


def _row_of(words: Catalogue, seen: SeenEntry, record: Record, usual_clock: int) -> Row:
    extras = [*happenings.identity(words, seen, record), _peak(words, record)]
    dice = happenings.faces(happenings.rolled_shifts(record))
    if 0 < len(dice) <= MOST_DICE_IN_A_ROW:
        extras.append("🎲\u00a0" + ",\u00a0".join(map(str, dice)))
    if record.after.clock != usual_clock:
        extras.append(words.clock(record.after.clock))
    return Row(seen.cast[record.who].name, record.before, record.after, extras)


def _collapses(words: Catalogue, record: Record) -> list[str]:
    return gauges.sentences(words, "event", (one for one in record.events if one.kind == "collapse"))


def _peak(words: Catalogue, record: Record) -> str:
    """After a collapse and some sleep, before and after alone would hide how high the main gauge went."""
    if not _collapses(words, record):
        return ""
    main = record.after.gauges[0]
    peak = max(
        (one.number("value") for one in record.events if one.details.get("gauge") == main.key), default=0
    )
    return words.say("tag-peak", value=words.quantity(peak, main.unit)) if peak > main.value else ""


def _tier_changes(words: Catalogue, record: Record) -> list[str]:
    """A collapse says all there is to say of the main gauge."""
    felled = record.after.collapsed or _collapses(words, record)
    return [
        words.say(
            "tier-up" if gauge.level > was.level else "tier-down",
            gauge_word=gauge.name,
            tier_word=gauge.tier or "@no-tier",
        )
        for gauge in record.after.gauges[1 if felled else 0 :]
        if (was := gauges.former(gauge, record.before)).level != gauge.level
    ]
