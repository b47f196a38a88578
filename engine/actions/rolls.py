"""Rolls that change no gauge: `/jet`, `/rafale`."""

from collections.abc import Sequence
from typing import Any

from engine.character import Character
from engine.errors import Refusal
from engine.events import Event, fact
from engine.free_rolls import roll_text
from engine.labels import split_label
from engine.life import Life
from engine.play import Play
from engine.rulesets.extras import BurstFire
from engine.stats import Stat


def roll_test(
    play: Play, targets: Sequence[Character], stat: Stat, value: str | None, difficulty: int | None
) -> Event:
    play.group(targets).each_conscious(lambda life: play.ruleset.test(life, stat, value, difficulty))
    return fact("test", stat_word=stat.word)


def roll_freely(play: Play, targets: Sequence[Character], text: str, difficulty: int | None) -> Event:
    """Roll an expression for each target, or once for nobody in particular."""
    typed, label = split_label(text)
    if label:
        play.events.append(fact("roll-label", label=label))

    def roll() -> list[Event]:
        return roll_text(play.ruleset, play.budget, typed, difficulty)

    def roll_for(life: Life[Any]) -> None:
        life.events.extend(roll())

    if targets:
        play.group(targets, need_stats=False).each_conscious(roll_for)
    else:
        play.events.extend(roll())
    return fact("roll")


def fire_bursts(play: Play, chance: int, bursts: int, aimed_chance: int | None) -> Event:
    if not isinstance(play.ruleset, BurstFire):
        raise Refusal("command-not-in-rules", command="rafale")
    play.events += play.ruleset.fire_bursts(
        play.budget, chance, bursts, chance if aimed_chance is None else aimed_chance
    )
    return fact("burst", count=bursts)
