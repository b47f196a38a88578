"""The rules in force, and what importing others would change."""

from bot.files.rules import describe_changes, dropped_settings
from bot.files.rules.labels import describe_amount, describe_conditions
from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup, join
from bot.services.campaign.rules import Changed, Preview
from bot.views import gauges
from bot.views.messages import Message, Verb, custom_id
from bot.views.paging import overflowing, paged, paginate, question
from bot.views.why import sourced
from engine.events import Origin, Record
from engine.rules import GaugeNumbers, GaugeRule, Tier
from engine.rulesets.registry import AnyRuleset

MOST_ANNOUNCED = 6


def in_force(words: Catalogue, ruleset: AnyRuleset, turn_length: int | None, page: int = 0) -> Message:
    times = ruleset.numbers.times
    origin = Origin.TABLE if turn_length else ruleset.origin("temps")
    lengths = {"combat_time": times.combat, "fast_time": times.fast, "pause_time": times.pause}
    lines = [sourced(words, words.say("rule-times", turn_time=turn_length or times.turn, **lengths), origin)]
    lines += [sourced(words, words.event("rule", one) or "", one.origin) for one in ruleset.summary()]
    for key, gauge in ruleset.numbers.gauges.items():
        lines += _gauge(words, ruleset, key, gauge)
    # A blank line before each rule keeps its list with it.
    spaced = [line if line.startswith("•") else f"\n{line}" for line in lines]
    title = words.say("rules-title", ruleset_word=f"@ruleset-{ruleset.key}")
    return paged(words, paginate(spaced), page, (Verb.RULES_PAGE,), title=title, footer=words.say("origins"))


def preview(words: Catalogue, found: Preview, user_id: int, upload: int) -> Message:
    def lines(words: Catalogue) -> list[str]:
        changes = [f"• {line}" for line in describe_changes(found.before, found.after, words)]
        affected = [
            f"• **{words.literal(one.name)}** · {_effect(words, record)}" for one, record in found.affected
        ]
        dropped = dropped_settings(found.before, found.after)
        warning = [words.say("rules-replaced", section_names=dropped), ""] if dropped else []
        heading = words.say("rules-affected" if affected else "rules-nobody-affected")
        return [*warning, *changes, "", heading, *affected]

    message = overflowing(words, lines, words.say("rules-preview-title"))
    return question(
        words, message, {"button-apply": custom_id(Verb.HOUSE_RULES, user_id, found.after.key, upload)}
    )


def differences(words: Catalogue, changed: Changed) -> list[str]:
    """What house rules change, for the whole table to read. Another game is not a list of changes."""
    if changed.before.key != changed.after.key:
        return []
    lines = describe_changes(changed.before, changed.after, words)
    more = [words.say("rules-more")] if len(lines) > MOST_ANNOUNCED else []
    return [*(f"• {line}" for line in lines[:MOST_ANNOUNCED]), *more]


def _effect(words: Catalogue, record: Record) -> str:
    before, after = record.before, record.after
    had, has = ({gauge.key: gauge for gauge in status.gauges} for status in (before, after))
    parts = [
        words.say("gauge-dormant", gauge_word=gauge.name) for key, gauge in had.items() if key not in has
    ]
    for key, gauge in has.items():
        if key not in had or (had[key].value, had[key].tier) != (gauge.value, gauge.tier):
            moved = gauges.movement(words, had.get(key, gauge), gauge)
            parts.append(join([words.word(gauge.name), moved, gauges.tier(words, gauge)], " "))
    was, now = (gauges.maluses(words, status) or words.say("no-malus-added") for status in (before, after))
    return join([*parts, f"{was} → **{now}**" if was != now else ""])


def _gauge(words: Catalogue, ruleset: AnyRuleset, key: str, gauge: GaugeNumbers) -> list[str]:
    described, path = ruleset.described_gauges[key], f"jauges.{key}"
    head = words.say(
        "rule-gauge", gauge_word=described.name, low=gauge.low, high=gauge.high, start=gauge.rest
    )
    items = [
        (_move(words, move, gauge), ruleset.origin(f"{path}.effets.{index}"))
        for index, move in enumerate(gauge.rules)
    ]
    items += [(_tier(words, ruleset, tier), ruleset.tier_origin(described, tier)) for tier in gauge.tiers]
    own = {ruleset.origin(f"{path}.{part}") for part in ("nom", "minimum", "maximum", "depart", "descend")}
    if all(origin is not Origin.TABLE for _, origin in items):
        # A table that only took moves or tiers away has no other line to show it.
        own.add(ruleset.origin(path))
    lines = [sourced(words, head, Origin.TABLE if Origin.TABLE in own else None)]
    return lines + ["• " + sourced(words, text, origin) for text, origin in items]


def _move(words: Catalogue, move: GaugeRule, gauge: GaugeNumbers) -> str:
    when = [words.say(f"cause-{move.trigger}", period_time=move.period)]
    if move.turns:
        when.append(words.say("rule-move-turns", count=move.turns))
    if move.every and not move.trigger.timed:
        when.append(words.say("rule-move-after", after_time=move.every))
    when += describe_conditions(move, gauge, words)
    less = words.say("rule-move-less", stat_word=f"@{move.less_stat}") if move.less_stat else ""
    amount = join([describe_amount(move.amount, words), less], " ")
    return words.say("labelled", label=join(when, ", "), value=amount)


def _tier(words: Catalogue, ruleset: AnyRuleset, tier: Tier) -> str:
    effects = [words.malus(ruleset.malus("", "", *one, Origin.TABLE)) for one in tier.maluses.items()]
    if tier.strain:
        effects.append(words.say("rule-tier-strain", points=tier.strain))
    if tier.flagged:
        effects.append(words.say("rule-tier-flagged"))
    label = Markup(f"{tier.threshold}, {words.word(tier.word)}")
    return words.say("labelled", label=label, value=join(effects, ", ") or words.say("no-malus-added"))
