"""What a ruleset supplies. The engine owns the loops over targets, turns and time, and calls these steps."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from engine.amounts import Amount
from engine.character import Activity, Sheet
from engine.durations import LONGEST
from engine.events import Event
from engine.rules import Numbers
from engine.rulesets.in_force import RulesInForce
from engine.state import State
from engine.stats import Stat

R = TypeVar("R", bound=Numbers)
S = TypeVar("S", bound=Sheet)


class Ruleset(RulesInForce[R, S]):
    # Describing a character

    @abstractmethod
    def notes(self, state: State[S]) -> list[Event]:
        """What a report should say of the sheet beside its gauges."""

    @abstractmethod
    def forecast(self, state: State[S]) -> list[Event]:
        """What comes next, sleep needed aside."""

    @abstractmethod
    def effective_stats(self, state: State[S]) -> list[Event]:
        """Each stat that the sheet has, with today's malus."""

    @abstractmethod
    def readings(self, state: State[S]) -> dict[str, Any]:
        """This ruleset's part of an export's `readings`."""

    @abstractmethod
    def sleep_needed(self, state: State[S]) -> int: ...

    # Time

    def stay_awake(self, state: State[S]) -> None:
        """Called before any time awake passes; may collapse the character."""

    def horizon(self, state: State[S], activity: Activity) -> int:
        """The most minutes, at least 1, that `pass_time` can take in one call."""
        return LONGEST

    @abstractmethod
    def pass_time(self, state: State[S], minutes: int, activity: Activity) -> None:
        """The clock and `sheet.slept` have already moved."""

    def end_turn(self, state: State[S], length: int) -> None:
        """Called once a turn's time has passed."""

    def can_wake(self, state: State[S]) -> bool:
        return True

    @abstractmethod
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

    def after_ruling(self, state: State[S], key: str, sign: int) -> None:
        """Called once a GM has set (`sign` 0), raised or lowered a gauge."""

    def after_rise(self, state: State[S], key: str) -> None:
        """Called once a rule or a GM has raised a gauge, even one already at its bound."""

    def after_stress(self, state: State[S]) -> None:
        """Called when a situation stops being stressful."""

    def after_stats(self, state: State[S], former: Mapping[str, int], *, by_gm: bool) -> None:
        """Called once stats have been edited."""

    # Rolls

    @abstractmethod
    def test(self, state: State[S], stat: Stat, value: str | None, difficulty: int | None) -> None:
        """Roll the ruleset's test, and note it."""
