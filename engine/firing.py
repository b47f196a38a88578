"""Running the moves of the gauges that rules files describe."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from engine.character import Activity, Food
from engine.events import Origin, Value
from engine.rules import GaugeRule, Trigger

if TYPE_CHECKING:
    from engine.life import Life

_DIETS = {Trigger.FED: Food.FULL, Trigger.RATIONED: Food.REDUCED, Trigger.UNFED: Food.NONE}


class CountedRule(NamedTuple):
    """A move, with the gauge that it belongs to and the name of its counter on a sheet."""

    gauge: str
    counter: str
    move: GaugeRule
    origin: Origin


def running(life: Life[Any], activity: Activity) -> list[tuple[CountedRule, int]]:
    """The timed moves that count during `activity`, each with the minutes before it fires."""
    found = []
    for rule in life.ruleset.timed_moves:
        elapsed = _elapsed(life, rule, activity)
        if elapsed is not None and _applies(life, rule):
            found.append((rule, rule.move.period - elapsed % rule.move.period))
    return found


def advance(life: Life[Any], timers: list[tuple[CountedRule, int]], minutes: int) -> None:
    _restart_unreached(life)
    for rule, left in timers:
        move = rule.move
        if move.trigger in (Trigger.TIME, Trigger.AWAKE) or move.threshold is not None:
            life.sheet.counters[rule.counter] = (move.period - left + minutes) % move.period
        # An earlier move of this same minute may have cured the gauge.
        if left == minutes and _reached(life, rule):
            _apply(life, rule)


def fire(life: Life[Any], trigger: Trigger, lasted: int = 0) -> None:
    """Apply the moves of something done. `lasted` is how long the diet that a meal ends had run."""
    for rule in life.ruleset.moves:
        move = rule.move
        if move.trigger is not trigger or not _applies(life, rule) or lasted < (move.every or 0):
            continue
        if move.turns:
            counters = life.sheet.counters
            counters[rule.counter] = (counters.get(rule.counter, 0) + 1) % move.turns
            if counters[rule.counter]:
                continue
        _apply(life, rule)


def _applies(life: Life[Any], rule: CountedRule) -> bool:
    situations = rule.move.situations
    return (situations is None or life.character.situation in situations) and _reached(life, rule)


def _reached(life: Life[Any], rule: CountedRule) -> bool:
    if (threshold := rule.move.threshold) is None:
        return True
    value = life.value(rule.gauge)
    return value <= threshold if life.gauge(rule.gauge).falling else value >= threshold


def _restart_unreached(life: Life[Any]) -> None:
    for rule in life.ruleset.moves:
        if rule.move.threshold is not None and not _reached(life, rule):
            life.sheet.counters.pop(rule.counter, None)


def _elapsed(life: Life[Any], rule: CountedRule, activity: Activity) -> int | None:
    move, counted = rule.move, int(life.sheet.counters.get(rule.counter, 0))
    if move.trigger in (Trigger.TIME, Trigger.AWAKE):
        return counted if move.trigger is Trigger.TIME or activity.awake else None
    streak = _streak(life, move, activity)
    if streak is None or move.threshold is None or move.trigger is Trigger.NIGHT:
        return streak
    # Only the part of this diet or sleep that came after the threshold.
    return min(streak, counted)


def _streak(life: Life[Any], move: GaugeRule, activity: Activity) -> int | None:
    """How long the diet or the sleep that `move` counts has run, if it is under way."""
    character, trigger, slept = life.character, move.trigger, int(life.sheet.slept)
    if trigger in _DIETS:
        return character.food_for if character.food is _DIETS[trigger] else None
    if trigger in (Trigger.WATERED, Trigger.PARCHED):
        return character.water_for if character.water == (trigger is Trigger.WATERED) else None
    over = trigger is Trigger.NIGHT and slept >= move.period
    return slept if activity is Activity.SLEEP and not over else None


def _apply(life: Life[Any], rule: CountedRule) -> None:
    life.play.spend()
    move, amount = rule.move, rule.move.amount
    details: dict[str, Value] = {"period_time": move.period} if move.trigger.timed else {}
    size = amount.number
    if amount.dice:
        details["dice"] = faces = life.roll(amount.dice, amount.sides)
        size += sum(faces)
    if move.less_stat and amount.sign:
        less = life.ruleset.rank(life.sheet, move.less_stat)
        details |= {"less_word": f"@{move.less_stat}", "less": less}
        size = max(1, size - less)
    delta = amount.sign * size if amount.sign else size - life.value(rule.gauge)
    life.shift(rule.gauge, delta, move.trigger, rule.origin, step=str(amount), **details)
    if delta > 0:
        life.ruleset.after_rise(life, rule.gauge)
