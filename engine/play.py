"""One action being played. It works on copies: the characters that it is given never change."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from engine.character import Character
from engine.dice import Dice
from engine.errors import Refusal
from engine.events import Event, Report
from engine.life import Life
from engine.rulesets.base import Ruleset

# House rules could otherwise ask for millions of steps; the built-in ones stay far below.
MOST_STEPS = 600_000
MOST_EVENTS = 60_000


class Play:
    def __init__(
        self, ruleset: Ruleset[Any, Any], dice: Dice, *, by_gm: bool = False, turn_length: int | None = None
    ) -> None:
        self.ruleset = ruleset
        self.by_gm = by_gm
        self.turn_length: int = turn_length or ruleset.rules.times.turn
        self.rolled = False
        self.events: list[Event] = []
        self._dice = dice
        self._lives: dict[int, Life[Any]] = {}
        self._steps = self._events = 0

    def roll(self, count: int, sides: int) -> list[int]:
        self.rolled = True
        self.spend(count)
        return self._dice.roll(count, sides)

    def spend(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise Refusal("too-much-at-once")

    def count_event(self) -> None:
        self._events += 1
        if self._events > MOST_EVENTS:
            raise Refusal("too-much-at-once")

    def life(self, character: Character) -> Life[Any]:
        """Bring a character into the action, and so into its report."""
        if character.id not in self._lives:
            self._lives[character.id] = Life(self, character)
        return self._lives[character.id]

    def group(self, targets: Iterable[Character], *, need_stats: bool = True) -> "Group":
        """Those of `targets` who can play: one who lacks a required stat is passed over."""
        lives = [self.life(character) for character in sorted(targets, key=lambda one: one.id)]
        leaders = [life for life in lives if not life.character.hidden] or lives
        if not need_stats:
            return Group(lives, leaders)
        ready = [life for life in leaders if not life.missing_stats]
        if not ready:
            raise Refusal(
                "stats-missing", name=leaders[0].character.name, stat_words=leaders[0].missing_stats
            )
        return Group([life for life in lives if not life.missing_stats], ready)

    def report(self, headline: Event) -> Report:
        return Report(headline, self.events, [self._lives[key].record() for key in sorted(self._lives)])

    def characters(self) -> list[Character]:
        return [life.result() for life in self._lives.values()]


@dataclass(frozen=True)
class Group:
    """The `leaders` alone decide when, how long and whether: hidden characters follow visible ones."""

    members: list[Life[Any]]
    leaders: list[Life[Any]]

    def each(self, step: Callable[[Life[Any]], None]) -> None:
        """Let each play the whole action in turn. What would refuse a follower only passes them over."""
        for life in self.members:
            try:
                life.catch_breath()
                step(life)
            except Refusal:
                if life in self.leaders:
                    raise
                life.restart()
                life.note("passed-over")
