"""Rolls: journalled, so that they can be explained, but changing nothing."""

import asyncio
from collections.abc import Callable

from bot.services import targets
from bot.services.context import Table
from bot.services.decisions import Deed, Outcome, record
from engine.actions import rolls
from engine.errors import Refusal
from engine.events import Event
from engine.play import Play
from engine.text import pick

ROLLS = ("test", "roll", "burst")


async def roll(
    table: Table, selection: str | None, text: str, *, value: str | None, difficulty: int | None, secret: bool
) -> Outcome:
    if stat := table.ruleset.stat(pick(text, table.ruleset.stat_spellings)):
        tested = targets.to_act_on(table, selection)
        return await _roll(table, lambda play: rolls.roll_test(play, tested, stat, value, difficulty), secret)
    if value is not None:
        raise Refusal("option-needs-stat", option="valeur")
    chosen = [] if selection is None else targets.to_act_on(table, selection)
    return await _roll(table, lambda play: rolls.roll_freely(play, chosen, text, difficulty), secret)


async def fire_bursts(table: Table, chance: int, bursts: int, aimed_chance: int | None) -> Outcome:
    return await _roll(
        table, lambda play: rolls.fire_bursts(play, chance, bursts, aimed_chance), secret=False
    )


async def _roll(table: Table, action: Callable[[Play], Event], secret: bool) -> Outcome:
    play = table.play()
    report = await asyncio.to_thread(lambda: play.report(action(play)))
    return await record(table, Deed(report, rolled=True, undoable=False, secret=secret))
