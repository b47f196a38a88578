"""Running the moves of the gauges that rules files describe."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from engine.character import Activity, Food
from engine.events import Origin, Value
from engine.rules import Move, Trigger

if TYPE_CHECKING:
    from engine.life import Life

_DIETS = {Trigger.FED: Food.FULL, Trigger.RATIONED: Food.REDUCED, Trigger.UNFED: Food.NONE}


class Rule(NamedTuple):
    """A move, with the gauge that it belongs to and the name of its counter on a sheet."""

    gauge: str
    counter: str
    move: Move
    origin: Origin


def running(life: Life[Any], activity: Activity) -> list[tuple[Rule, int]]:
    """The timed moves that count during `activity`, each with the minutes before it fires."""
    found = []
    for rule in life.ruleset.timed_moves:
        elapsed = _elapsed(life, rule, activity)
        if elapsed is not None and _applies(life, rule.move):
            found.append((rule, rule.move.period - elapsed % rule.move.period))
    return found


def advance(life: Life[Any], timers: list[tuple[Rule, int]], minutes: int) -> None:
    for rule, left in timers:
        if rule.move.trigger in (Trigger.TIME, Trigger.AWAKE):
            life.sheet.counters[rule.counter] = (rule.move.period - left + minutes) % rule.move.period
        if left == minutes:
            _apply(life, rule)


def fire(life: Life[Any], trigger: Trigger, lasted: int = 0) -> None:
    """Apply the moves of something done. `lasted` is how long the diet that a meal ends had run."""
    for rule in life.ruleset.moves:
        move = rule.move
        if move.trigger is not trigger or not _applies(life, move) or lasted < (move.every or 0):
            continue
        if move.turns:
            counters = life.sheet.counters
            counters[rule.counter] = (counters.get(rule.counter, 0) + 1) % move.turns
            if counters[rule.counter]:
                continue
        _apply(life, rule)


def _applies(life: Life[Any], move: Move) -> bool:
    return move.situations is None or life.character.situation in move.situations


def _elapsed(life: Life[Any], rule: Rule, activity: Activity) -> int | None:
    character, trigger, slept = life.character, rule.move.trigger, int(life.sheet.slept)
    if trigger in _DIETS:
        return character.food_for if character.food is _DIETS[trigger] else None
    if trigger in (Trigger.WATERED, Trigger.PARCHED):
        return character.water_for if character.water == (trigger is Trigger.WATERED) else None
    if trigger in (Trigger.SLEEP, Trigger.NIGHT):
        over = trigger is Trigger.NIGHT and slept >= rule.move.period
        return slept if activity is Activity.SLEEP and not over else None
    if trigger is Trigger.TIME or activity.awake:
        return int(life.sheet.counters.get(rule.counter, 0))
    return None


def _apply(life: Life[Any], rule: Rule) -> None:
    life.play.spend()
    move, amount = rule.move, rule.move.amount
    details: dict[str, Value] = {"period_time": move.period} if move.trigger.timed else {}
    size = amount.number
    if amount.dice:
        details["dice"] = faces = life.roll(amount.dice, amount.sides)
        size += sum(faces)
    if move.less_stat and amount.sign:
        size = max(1, size - life.ruleset.rank(life.sheet, move.less_stat))
    delta = amount.sign * size if amount.sign else size - life.value(rule.gauge)
    step = str(amount) if amount.dice or not amount.sign else f"{delta:+}"
    life.shift(rule.gauge, delta, move.trigger, rule.origin, step=step, **details)
    if delta > 0:
        life.ruleset.after_rise(life, rule.gauge)
