"""What a ruleset supplies. The engine owns the loops over targets, turns and time, and calls these steps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, TypeVar

from engine.amounts import Amount
from engine.character import Activity, Sheet
from engine.checks import Check, Result
from engine.durations import LONGEST
from engine.events import Event, total_maluses
from engine.rules import Numbers
from engine.rulesets.in_force import RulesInForce
from engine.state import State

R = TypeVar("R", bound=Numbers)
S = TypeVar("S", bound=Sheet)


class Ruleset(ABC, RulesInForce[R, S]):
    rolls_over: ClassVar[bool] = False
    """Its own test must reach a difficulty."""
    adds_skills: ClassVar[bool] = False
    """A skill adds to its stat, instead of taking its place."""

    # Describing a character

    def notes(self, state: State[S]) -> list[Event]:
        """What a report should say of the sheet beside its gauges."""
        return []

    def forecast(self, state: State[S]) -> list[Event]:
        """What its own steps have coming, sleep needed aside."""
        return []

    def effective_stats(self, state: State[S]) -> list[Event]:
        """Each of its own stats that the sheet has, with today's malus."""
        return []

    def readings(self, state: State[S]) -> dict[str, Any]:
        """This ruleset's part of an export's `readings`."""
        return {"malus": {one.target: one.amount for one in total_maluses(state.maluses())}}

    @abstractmethod
    def sleep_needed(self, state: State[S]) -> int: ...

    # Time

    def stay_awake(self, state: State[S]) -> None:
        """Called before any time awake passes; may collapse the character."""

    def horizon(self, state: State[S], activity: Activity) -> int:
        """The most minutes, at least 1, that `pass_time` can take in one call."""
        return LONGEST

    def pass_time(self, state: State[S], minutes: int, activity: Activity) -> None:
        """The clock and `sheet.slept` have already moved."""

    def end_turn(self, state: State[S], length: int) -> None:
        """Called once a turn's time has passed."""

    def can_wake(self, state: State[S]) -> bool:
        return True

    def refresh(self, state: State[S]) -> None:
        """Leave the character rested, after an ellipse."""

    # Sleep and pauses

    @property
    def sleep_bonus(self) -> tuple[int, int] | None:
        """The bounds of `/dormir`'s bonus, if it has one."""
        return None

    def grant_sleep_bonus(self, state: State[S], bonus: int, *, already_counted: bool) -> None:
        """Called at the end of a sleep, where `sleep_bonus` allows one."""

    @property
    def pause_bonus(self) -> tuple[int, int] | None:
        return None

    @property
    def shortest_pause(self) -> int:
        return 1

    def may_pause(self, state: State[S]) -> bool:
        return True

    def rest_due(self, state: State[S]) -> int:
        """Minutes of pause that the character still needs."""
        return 0

    def check_pause(self, states: Sequence[State[S]]) -> None:
        """Refuse a pause that would do nothing for any of those who live it."""

    def pause_wait(self, state: State[S]) -> int:
        """Minutes before a pause would count as one."""
        return 0

    def end_pause(self, state: State[S]) -> None:
        """Called after a pause that counts."""

    def grant_pause_bonus(self, state: State[S], bonus: int) -> None:
        """Called after a pause that counts, where `pause_bonus` allows one."""

    def loses_a_night(self, state: State[S], minutes: int) -> bool:
        """Whether staying awake that much longer would count as a sleepless night."""
        return False

    # Changes from outside

    def interpret(self, state: State[S], key: str, amount: Amount) -> Amount:
        """What a GM's amount means on this gauge."""
        return amount

    def after_change(self, state: State[S], key: str, sign: int, *, ruled: bool) -> None:
        """Called once a gauge is moved, even at its bound. A GM, who `ruled`, may set it: `sign` 0."""

    def after_stress(self, state: State[S]) -> None:
        """Called when a situation stops being stressful."""

    def after_stats(self, state: State[S], former: Mapping[str, int], *, by_gm: bool) -> None:
        """Called once stats have been edited."""

    # Rolls

    @property
    def difficulties(self) -> tuple[int, int] | None:
        """The bounds of `/jet`'s difficulty, if its own test has one."""
        return None

    def test(self, state: State[S], check: Check) -> Result:
        """Roll one of its own stats."""
        raise NotImplementedError

    def odds(self, state: State[S], check: Check) -> Fraction:
        raise NotImplementedError
