"""Refusing, before any of it is played, a span that house rules would make too long to compute."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from engine.budget import MOST_EVENTS, MOST_STEPS, scan_cost
from engine.character import Activity, Food, Situation
from engine.durations import DAY, HOUR, write_duration
from engine.errors import Refusal
from engine.firing import DIETS
from engine.life import Life
from engine.rules import Trigger
from engine.rulesets.in_force import RulesInForce
from engine.stretch import Stretch

SHARE = 0.6
"""Of the budget. The rest is for what a game's own steps add, which is not foreseen here."""


def check_span(
    lives: Sequence[Life[Any]],
    stretch: Stretch,
    activity: Activity,
    *,
    shortest: int = 1,
    turns: Callable[[int], int] = lambda minutes: 0,
    food: Food | None = None,
    water: bool | None = None,
) -> None:
    """`turns` tells how many a span would hold; `food` and `water`, a diet that the command sets."""
    ruleset = lives[0].ruleset
    if not ruleset.changed:
        return  # The limits on turns and durations already keep the books within the budget.
    alike = Counter((_triggers(life, activity, food, water), life.character.situation) for life in lives)

    def load(minutes: int) -> float:
        return sum(count * _load(ruleset, *kind, minutes, turns(minutes)) for kind, count in alike.items())

    if load(stretch.length) <= SHARE:
        return
    longest = bisect_right(range(1, stretch.length), SHARE, key=load)
    longest -= longest % (DAY if longest >= DAY else HOUR if longest >= HOUR else 1)
    if longest < max(1, shortest):
        raise Refusal("too-much-at-once")
    raise Refusal("too-long-at-once", longest_time=longest, longest=write_duration(longest))


def _triggers(
    life: Life[Any], activity: Activity, food: Food | None, water: bool | None
) -> frozenset[Trigger]:
    """All that may fire as this character passes time. Anyone awake may collapse, and so sleep."""
    character = life.character
    diets = {food or character.food, *([] if character.supplies is None else [Food.NONE])}
    watered = character.water if water is None else water
    found = {Trigger.TIME, Trigger.TURN, Trigger.WATERED if watered else Trigger.PARCHED}
    found |= {trigger for trigger, diet in DIETS.items() if diet in diets}
    if activity.awake or activity is Activity.SLEEP:
        found |= {Trigger.AWAKE, Trigger.SLEEP}
    return frozenset(found)


def _load(
    ruleset: RulesInForce[Any, Any],
    triggers: frozenset[Trigger],
    situation: Situation,
    minutes: int,
    turns: int,
) -> float:
    """The most that one character can take of the budget, as a fraction of it."""
    running = [
        one
        for one in ruleset.counted_rules
        if one.rule.trigger in triggers and situation in (one.rule.situations or Situation)
    ]
    rules_of = Counter(one.gauge for one in running)
    scan = scan_cost(len(ruleset.counted_rules))
    stops = work = events = 0
    for gauge, _, rule, _ in running:
        firings = minutes // rule.period if rule.trigger.timed else turns // (rule.turns or 1)
        stops += firings
        work += firings * (1 + rule.amount.dice + (scan if gauge in ruleset.thresholds else 0))
        # A lone rule that rolls no die makes one event, however often it fires.
        events += firings if rule.amount.dice or rules_of[gauge] > 1 else 0
    return max((min(stops, minutes) + work + turns * (1 + scan)) / MOST_STEPS, events / MOST_EVENTS)
