"""Firing the rules of the gauges that rules files describe."""

from bisect import bisect_right
from heapq import heapify, heapreplace
from typing import Any

from engine.budget import scan_cost
from engine.character import Activity, Food
from engine.durations import LONGEST
from engine.events import Value
from engine.rules import GaugeRule, Trigger
from engine.rulesets.base import Ruleset
from engine.rulesets.in_force import CountedRule
from engine.state import State

DIETS = {Trigger.FED: Food.FULL, Trigger.RATIONED: Food.REDUCED, Trigger.UNFED: Food.NONE}


class Timers:
    """The timed rules that count in a character's present conditions, queued by when each fires.

    All rules are looked at only when those conditions change; a step costs only the rules that fire in it.
    """

    def __init__(self, ruleset: Ruleset[Any, Any], state: State[Any], activity: Activity) -> None:
        state.budget.spend(scan_cost(len(ruleset.counted_rules)))
        self._ruleset, self._state = ruleset, state
        self._conditions = activity, state.character.food
        self._levels = self._thresholds_passed()
        self._start, self._stale = state.clock, False
        self._queue: list[tuple[int, int, CountedRule]] = []
        for rank, counted in enumerate(ruleset.timed_rules):
            elapsed = _elapsed(state, counted, activity)
            if elapsed is not None and _applies(state, counted):
                period = counted.rule.period
                self._queue.append((self._start + period - elapsed % period, rank, counted))
        heapify(self._queue)

    def hold_for(self, activity: Activity) -> bool:
        return (
            not self._stale
            and self._conditions == (activity, self._state.character.food)
            and self._levels == self._thresholds_passed()
        )

    @property
    def minutes_left(self) -> int:
        return self._queue[0][0] - self._state.clock if self._queue else LONGEST

    def fire_due(self, minutes: int) -> None:
        """Called once a step of that many minutes has passed."""
        state, queue, clock = self._state, self._queue, self._state.clock
        self._stale = self._levels != self._thresholds_passed()
        if self._levels and (self._stale or clock - minutes == self._start):
            _restart_unreached(state)
        while queue and queue[0][0] == clock:
            _, rank, counted = queue[0]
            heapreplace(queue, (clock + counted.rule.period, rank, counted))
            self._stale |= counted.rule.trigger is Trigger.NIGHT  # It fires once in a sleep.
            # An earlier rule of this same minute may have cured the gauge.
            if _reached(state, counted):
                _apply(self._ruleset, state, counted)

    def put_away(self) -> None:
        """Write on the sheet how far each rule has counted."""
        for due, _, (_, counter, rule, _) in self._queue:
            if rule.trigger in (Trigger.TIME, Trigger.AWAKE) or rule.threshold is not None:
                self._state.sheet.counters[counter] = (self._state.clock - due) % rule.period

    def _thresholds_passed(self) -> list[int]:
        gauges = self._state.sheet.gauges
        return [bisect_right(edges, gauges[key]) for key, edges in self._ruleset.thresholds.items()]


def fire(ruleset: Ruleset[Any, Any], state: State[Any], trigger: Trigger, lasted: int = 0) -> None:
    """Apply the rules of something done. `lasted` is how long the diet that a meal ends had run."""
    for counted in ruleset.rules_by_trigger[trigger]:
        rule = counted.rule
        if not _applies(state, counted) or lasted < (rule.every or 0):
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
    if trigger in DIETS:
        return character.food_for if character.food is DIETS[trigger] else None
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
