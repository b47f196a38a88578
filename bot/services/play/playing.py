"""The commands that pass time or move gauges."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from bot.campaign import LONGEST_REASON
from bot.services import targets
from bot.services.context import Table
from bot.services.decisions import Deed, Outcome, record
from bot.services.play import lag
from bot.storage import campaigns
from engine.actions import clocks, diet, rulings
from engine.actions.pause import pause as play_pause
from engine.actions.sleep import sleep as play_sleep
from engine.actions.turns import play_turns
from engine.amounts import Amount
from engine.character import Character, Food, Situation
from engine.errors import Refusal
from engine.events import Event, fact
from engine.play import Play
from engine.text import tidy

Action = Callable[[Play, Sequence[Character]], Event]
STRETCHES = ("turn", "sleep", "pause", "fast", "catch-up", "ellipse")
WHOLE_TABLE = "whole_table"
"""The detail of a turn's headline that says that the GM named nobody."""
_QUICK_TARGETS = 12


async def turn(
    table: Table,
    selection: str | None,
    *,
    count: int | None = None,
    length: int | None = None,
    until: int | None = None,
    situation: Situation | None = None,
) -> Outcome:
    table.reserve(situation=situation)

    def action(play: Play, chosen: Sequence[Character]) -> Event:
        headline = play_turns(play, chosen, count=count, length=length, until=until, situation=situation)
        return fact(headline.kind, **headline.details, **{WHOLE_TABLE: int(selection is None)})

    single = count is None and length is None and until is None
    return await run(table, targets.to_act_on(table, selection), action, quick=single)


async def sleep(
    table: Table,
    selection: str | None,
    *,
    length: int | None,
    until: int | None,
    bonus: int | None,
    guards: str | None,
) -> Outcome:
    table.reserve(bonus=bonus, gardes=guards)
    chosen = targets.to_act_on(table, selection)
    watch = [] if guards is None else targets.in_order(table, guards)
    return await run(
        table, chosen, partial(play_sleep, length=length, until=until, bonus=bonus, guards=watch)
    )


async def pause(table: Table, selection: str | None, *, length: int | None, bonus: int | None) -> Outcome:
    table.reserve(bonus=bonus)
    return await run(
        table, targets.to_act_on(table, selection), partial(play_pause, length=length, bonus=bonus)
    )


async def fast(
    table: Table, selection: str | None, *, length: int | None, food: Food, water: bool | None
) -> Outcome:
    action = partial(diet.fast, length=length, food=food, water=water)
    return await run(table, targets.to_act_on(table, selection), action)


async def eat(table: Table, selection: str | None) -> Outcome:
    return await run(table, targets.to_act_on(table, selection), diet.eat)


async def drink(table: Table, selection: str | None) -> Outcome:
    return await run(table, targets.to_act_on(table, selection), diet.drink)


async def consume(table: Table, selection: str | None, product: str) -> Outcome:
    return await run(table, targets.to_act_on(table, selection), partial(diet.consume, product=product))


async def set_situation(table: Table, selection: str | None, situation: Situation) -> Outcome:
    return await run(
        table, _gm_targets(table, selection), partial(rulings.set_situation, situation=situation)
    )


async def adjust_gauge(table: Table, selection: str, gauge: str, value: str, reason: str | None) -> Outcome:
    chosen = _gm_targets(table, selection, even_absent=True)
    reason = tidy(reason or "") or None
    if reason and len(reason) > LONGEST_REASON:
        raise Refusal("reason-too-long", most=LONGEST_REASON)
    return await run(table, chosen, partial(rulings.adjust_gauge, name=gauge, typed=value), reason=reason)


async def set_clocks(table: Table, selection: str | None, time_of_day: int, day: int | None) -> Outcome:
    chosen = _gm_targets(table, selection, even_absent=True)
    return await run(table, chosen, partial(clocks.set_clocks, time_of_day=time_of_day, day=day))


async def catch_up(table: Table, selection: str | None, *, asleep: bool) -> Outcome:
    chosen = _gm_targets(table, selection)
    latest = max((one.clock for one in lag.pace_setters(table, table.party.present)), default=0)
    return await run(table, chosen, partial(clocks.catch_up, latest=latest, asleep=asleep))


async def skip_days(table: Table, selection: str | None, length: int) -> Outcome:
    return await run(table, _gm_targets(table, selection), partial(clocks.skip_days, length=length))


async def stock(table: Table, selection: str, rations: Amount | None) -> Outcome:
    return await run(
        table, _gm_targets(table, selection, even_absent=True), partial(diet.stock, rations=rations)
    )


async def run(
    table: Table,
    chosen: Sequence[Character],
    action: Action,
    *,
    reason: str | None = None,
    quick: bool = False,
) -> Outcome:
    """Unless it is known to be `quick`, the action is computed off the event loop."""

    def compute() -> Deed:
        play = table.play()
        return Deed.of(play, action(play, chosen))

    # House rules can make a single turn long.
    inline = quick and len(chosen) <= _QUICK_TARGETS and not table.ruleset.changed
    deed = compute() if inline else await asyncio.to_thread(compute)
    deed.reason = reason
    if deed.report.headline.kind in STRETCHES and not all(one.hidden for one in chosen):
        deed.report.events.extend(lag.explain(table, deed))
        if not table.campaign.introduced:
            deed.report.events.append(fact("first-report"))
            await campaigns.mark_introduced(table.connection, table.campaign.id)
    return await record(table, deed)


def _gm_targets(table: Table, selection: str | None, *, even_absent: bool = False) -> list[Character]:
    table.require_gm()
    return targets.to_act_on(table, selection, even_absent=even_absent)
