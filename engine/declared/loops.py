"""Finding rules that could trigger each other without end, in the same minute."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from engine.declared.rules import Outcome, Rule
from engine.gauges import Gauge
from engine.triggers import Trigger

_AT_ONCE = (Trigger.TIER, Trigger.RISE, Trigger.EFFECT_END)


def find_loop(rules: Mapping[str, Rule], gauges: Mapping[str, Gauge]) -> list[str]:
    """The keys of such rules, in order; or none."""
    chained = {key: rule for key, rule in rules.items() if rule.active and rule.trigger in _AT_ONCE}
    outcomes = [outcome for rule in chained.values() for outcome in rule.outcomes]

    def can_recur(rule: Rule) -> bool:
        """A tier must be left, and an effect started, before either triggers again."""
        if rule.trigger is Trigger.TIER:
            return any(one.gauge == rule.gauge and not _worsens(one, gauges) for one in outcomes)
        return rule.trigger is Trigger.RISE or any(one.effect == rule.effect for one in outcomes)

    chained = {key: rule for key, rule in chained.items() if can_recur(rule)}
    causes = {
        key: [
            other
            for other, cause in chained.items()
            if any(_triggers(one, rule, gauges) for one in cause.outcomes)
        ]
        for key, rule in chained.items()
    }
    try:
        TopologicalSorter(causes).prepare()
    except CycleError as cycle:
        return list(cycle.args[1][:-1])
    return []


def _worsens(outcome: Outcome, gauges: Mapping[str, Gauge]) -> bool:
    assert outcome.gauge and outcome.amount
    return outcome.amount.sign == (-1 if gauges[outcome.gauge].falling else 1)


def _triggers(outcome: Outcome, rule: Rule, gauges: Mapping[str, Gauge]) -> bool:
    if rule.trigger is Trigger.EFFECT_END:
        return outcome.ended_effect == rule.effect
    if not (outcome.gauge and outcome.amount and outcome.gauge == rule.gauge):
        return False
    if rule.trigger is Trigger.RISE:
        return outcome.amount.sign > 0
    if outcome.amount.sign:
        return _worsens(outcome, gauges)
    # A bound that is a stat may be anywhere.
    return bool(outcome.floor or outcome.ceiling) or gauges[outcome.gauge].may_reach(
        outcome.amount.number, rule.threshold
    )
