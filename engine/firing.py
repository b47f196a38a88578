"""Firing the rules of the gauges that rules files describe."""

from typing import Any

from engine.character import Activity, Food
from engine.events import Value
from engine.rules import GaugeRule, Trigger
from engine.rulesets.base import Ruleset
from engine.rulesets.in_force import CountedRule
from engine.state import State

_DIETS = {Trigger.FED: Food.FULL, Trigger.RATIONED: Food.REDUCED, Trigger.UNFED: Food.NONE}


def running(state: State[Any], activity: Activity) -> list[tuple[CountedRule, int]]:
    """The timed rules that count during `activity`, each with the minutes before it fires."""
    found = []
    for counted in state.ruleset.timed_rules:
        elapsed = _elapsed(state, counted, activity)
        if elapsed is not None and _applies(state, counted):
            found.append((counted, counted.rule.period - elapsed % counted.rule.period))
    return found


def advance(
    ruleset: Ruleset[Any, Any], state: State[Any], timers: list[tuple[CountedRule, int]], minutes: int
) -> None:
    _restart_unreached(state)
    for counted, left in timers:
        rule = counted.rule
        if rule.trigger in (Trigger.TIME, Trigger.AWAKE) or rule.threshold is not None:
            state.sheet.counters[counted.counter] = (rule.period - left + minutes) % rule.period
        # An earlier rule of this same minute may have cured the gauge.
        if left == minutes and _reached(state, counted):
            _apply(ruleset, state, counted)


def fire(ruleset: Ruleset[Any, Any], state: State[Any], trigger: Trigger, lasted: int = 0) -> None:
    """Apply the rules of something done. `lasted` is how long the diet that a meal ends had run."""
    for counted in state.ruleset.counted_rules:
        rule = counted.rule
        if rule.trigger is not trigger or not _applies(state, counted) or lasted < (rule.every or 0):
            continue
        if rule.turns:
            counters = state.sheet.counters
            counters[counted.counter] = (counters.get(counted.counter, 0) + 1) % rule.turns
            if counters[counted.counter]:
                continue
        _apply(ruleset, state, counted)


def _applies(state: State[Any], counted: CountedRule) -> bool:
    situations = counted.rule.situations
    return (situations is None or state.character.situation in situations) and _reached(state, counted)


def _reached(state: State[Any], counted: CountedRule) -> bool:
    if (threshold := counted.rule.threshold) is None:
        return True
    value = state.value(counted.gauge)
    return value <= threshold if state.gauge(counted.gauge).falling else value >= threshold


def _restart_unreached(state: State[Any]) -> None:
    for counted in state.ruleset.counted_rules:
        if counted.rule.threshold is not None and not _reached(state, counted):
            state.sheet.counters.pop(counted.counter, None)


def _elapsed(state: State[Any], counted: CountedRule, activity: Activity) -> int | None:
    rule, count = counted.rule, int(state.sheet.counters.get(counted.counter, 0))
    if rule.trigger in (Trigger.TIME, Trigger.AWAKE):
        return count if rule.trigger is Trigger.TIME or activity.awake else None
    streak = _streak(state, rule, activity)
    if streak is None or rule.threshold is None or rule.trigger is Trigger.NIGHT:
        return streak
    # Only the part of this diet or sleep that came after the threshold.
    return min(streak, count)


def _streak(state: State[Any], rule: GaugeRule, activity: Activity) -> int | None:
    """How long the diet or the sleep that `rule` counts has run, if it is under way."""
    character, trigger, slept = state.character, rule.trigger, int(state.sheet.slept)
    if trigger in _DIETS:
        return character.food_for if character.food is _DIETS[trigger] else None
    if trigger in (Trigger.WATERED, Trigger.PARCHED):
        return character.water_for if character.water == (trigger is Trigger.WATERED) else None
    over = trigger is Trigger.NIGHT and slept >= rule.period
    return slept if activity is Activity.SLEEP and not over else None


def _apply(ruleset: Ruleset[Any, Any], state: State[Any], counted: CountedRule) -> None:
    state.budget.spend()
    rule, amount = counted.rule, counted.rule.amount
    details: dict[str, Value] = {"period_time": rule.period} if rule.trigger.timed else {}
    size = amount.number
    if amount.dice:
        details["dice"] = faces = state.roll(amount.dice, amount.sides)
        size += sum(faces)
    if rule.less_stat and amount.sign:
        less = state.ruleset.rank(state.sheet, rule.less_stat)
        details |= {"less_word": f"@{rule.less_stat}", "less": less}
        size = max(1, size - less)
    delta = amount.sign * size if amount.sign else size - state.value(counted.gauge)
    state.shift(counted.gauge, delta, rule.trigger, counted.origin, step=str(amount), **details)
    if delta > 0:
        ruleset.after_rise(state, counted.gauge)
