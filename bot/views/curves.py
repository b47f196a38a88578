"""A character's gauges over game time, worked out from their reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.services.consult.sheets import CharacterState
from bot.services.projection import SeenEntry
from engine.events import Record, Status

MOST_POINTS = 1500


@dataclass
class Curves:
    points: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    """By gauge: (clock, value)."""
    sleeps: list[tuple[int, int]] = field(default_factory=list)

    def add(self, key: str, clock: int, value: int) -> None:
        self.points.setdefault(key, []).append((clock, value))


def trace(sheets: Sequence[CharacterState], seen_entries: Iterable[SeenEntry]) -> list[Curves]:
    """`seen_entries` hold the records of these characters alone."""
    traced = {sheet.character.id: Curves() for sheet in sheets}
    for seen in seen_entries:
        for record in seen.records:
            if seen.entry.policy.breaks_curves or record.after.clock < record.before.clock:
                traced[record.who] = _restart(traced[record.who], record)
            else:
                _follow(traced[record.who], record)
    for sheet, curves in zip(sheets, traced.values(), strict=True):
        _mark(curves, sheet.status)
        for key, points in curves.points.items():
            curves.points[key] = [*points[: -1 : len(points) // MOST_POINTS + 1], points[-1]]
    return list(traced.values())


def _restart(curves: Curves, record: Record) -> Curves:
    """What came before a clock was turned back, or under other rules, has no place on the axis."""
    forward = record.after.clock > record.before.clock
    kept = (
        curves
        if forward and any(len({clock for clock, _ in one}) > 1 for one in curves.points.values())
        else Curves()
    )
    _mark(kept, record.after)
    return kept


def _follow(curves: Curves, record: Record) -> None:
    _mark(curves, record.before)
    for event in record.events:
        if event.kind == "slept":
            curves.sleeps.append((event.at - event.number("length_time"), event.at))
        elif event.kind == "shift":
            curves.add(str(event.details["gauge"]), event.at, event.number("value"))
    _mark(curves, record.after)


def _mark(curves: Curves, status: Status) -> None:
    for gauge in status.gauges:
        curves.add(gauge.key, status.clock, gauge.value)
