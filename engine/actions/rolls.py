"""Rolls that change no gauge: `/jet`, `/rafale`."""

from collections.abc import Sequence
from typing import Any

from engine.character import Character
from engine.errors import Refusal
from engine.events import Event, fact
from engine.expressions import roll_expression
from engine.life import Life
from engine.play import Play
from engine.rulesets.extras import BurstFire, OwnNotation
from engine.stats import Stat


def roll_test(
    play: Play, targets: Sequence[Character], stat: Stat, value: str | None, difficulty: int | None
) -> Event:
    play.group(targets).each_conscious(lambda life: play.ruleset.test(life, stat, value, difficulty))
    return fact("test", stat_word=stat.word)


def roll_freely(play: Play, targets: Sequence[Character], text: str, difficulty: int | None) -> Event:
    """Roll an expression for each target, or once for nobody in particular."""

    def roll() -> Event:
        if isinstance(play.ruleset, OwnNotation) and (
            own := play.ruleset.roll_code(play.budget, text, difficulty)
        ):
            return own
        if difficulty is not None:
            raise Refusal("option-needs-stat", option="difficulte")
        rolled = roll_expression(text, play.budget)
        kind = "expression-dropping" if rolled.dropped else "expression"
        return fact(
            kind,
            expression=rolled.expression,
            dice=rolled.kept,
            dropped_dice=rolled.dropped,
            total=rolled.total,
        )

    def roll_for(life: Life[Any]) -> None:
        life.events.append(roll())

    if targets:
        play.group(targets, need_stats=False).each_conscious(roll_for)
    else:
        play.events.append(roll())
    return fact("roll")


def fire_bursts(play: Play, chance: int, bursts: int, aimed_chance: int | None) -> Event:
    if not isinstance(play.ruleset, BurstFire):
        raise Refusal("command-not-in-rules", command="rafale")
    play.events += play.ruleset.fire_bursts(
        play.budget, chance, bursts, chance if aimed_chance is None else aimed_chance
    )
    return fact("burst", count=bursts)
