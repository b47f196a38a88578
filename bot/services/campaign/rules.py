"""Choosing a ruleset, and laying house rules over it."""

from typing import NamedTuple

from bot.campaign import Options
from bot.files.rules import HouseRules
from bot.services import confirming
from bot.services.context import Table
from bot.services.decisions import Deed, Outcome, compare, record
from engine.character import Character
from engine.errors import Refusal
from engine.events import Record, Report, Status, fact
from engine.rulesets.registry import AnyRuleset, Overlay


class Preview(NamedTuple):
    before: AnyRuleset
    after: AnyRuleset
    affected: list[tuple[Character, Record]]


async def in_force(table: Table) -> Options:
    return table.campaign.options


async def rules_to_change(table: Table) -> str:
    table.require_gm_or_admin()
    return table.ruleset.key


async def choose(table: Table, ruleset: str) -> Outcome:
    table.require_gm_or_admin()
    if ruleset == table.ruleset.key:
        raise Refusal("same-rules")
    return await _change(table, table.campaign.options.model_copy(update={"ruleset": ruleset}), "ruleset")


async def preview(table: Table, house: HouseRules, content: bytes) -> Preview | None:
    """`None` if nothing would change."""
    options = _with_overlay(table, house)
    if options == table.campaign.options:
        return None
    before, after = table.play(), table.play(options.rules)
    records = [(one, compare(before, one, after, one)) for one in table.party.all]
    await confirming.keep(table, content)
    affected = [(one, change) for one, change in records if _effects(change.before) != _effects(change.after)]
    return Preview(table.ruleset, options.rules, affected)


async def apply(table: Table, house: HouseRules, upload: int) -> Outcome:
    options = _with_overlay(table, house)
    await confirming.take(table, upload)
    return await _change(table, options, "house-rules")


async def restore_book(table: Table) -> Outcome:
    options = _with_overlay(table, HouseRules(table.ruleset.key, {}))
    if options == table.campaign.options:
        raise Refusal("no-house-rules")
    return await _change(table, options, "book-rules")


def _with_overlay(table: Table, house: HouseRules) -> Options:
    table.require_gm_or_admin()
    options = table.campaign.options
    if house.ruleset != options.ruleset:
        raise Refusal("upload-expired")
    overlays: dict[str, Overlay] = {**options.house_rules, house.ruleset: house.overlay}
    return options.model_copy(update={"house_rules": {key: one for key, one in overlays.items() if one}})


async def _change(table: Table, options: Options, kind: str) -> Outcome:
    """Every character is touched, so that undoing it takes along what was played under it."""
    before, after = table.play(), table.play(options.rules)
    records = [compare(before, one, after, one) for one in table.characters if not one.deleted]
    report = Report(fact(kind, ruleset_word=f"@ruleset-{options.ruleset}"), [], records)
    return await record(table, Deed(report, after.characters(), options))


def _effects(status: Status) -> object:
    gauges = [(gauge.key, gauge.value, gauge.tier) for gauge in status.gauges]
    return gauges, [(malus.target, malus.amount, malus.unit) for malus in status.maluses]
