"""One character living through one action: time passes for them, and their ruleset's steps are called."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from engine import firing
from engine.budget import Budget
from engine.character import RATION, Activity, Character, Food, Roll, Sheet, Situation
from engine.durations import DAY
from engine.events import Event, Status, fact
from engine.rules import Trigger
from engine.rulesets.base import Ruleset
from engine.state import State

S = TypeVar("S", bound=Sheet)
MOST_ROLLS_KEPT = 500
"""For a rest. Only house rules that roll every few minutes go past it."""


class Life(State[S]):
    ruleset: Ruleset[Any, S]

    def __init__(
        self, ruleset: Ruleset[Any, S], character: Character, budget: Budget, *, by_gm: bool
    ) -> None:
        super().__init__(ruleset, character, budget)
        self.by_gm = by_gm
        self.before = self.status()

    def restart(self) -> None:
        super().restart()
        self.longest_sleep = 0
        """The most minutes in a row that it reached by sleeping in this action."""
        self._relieved = False
        self._last_sleep: int | None = None
        self.rolls: list[Roll] = []
        self.standing: dict[tuple[int | None, int], list[int]] = {}
        """By clock and sides, the faces that time lived again must show again."""
        self._closing = False
        if self.character.rest and self.character.rest.ruleset != self.ruleset.key:
            self.character.rest = None

    def double(self) -> "Life[S]":
        """The same character as they now stand, to live something apart from the report."""
        return Life(self.ruleset, self.result(), self.budget, by_gm=self.by_gm)

    def roll(self, count: int, sides: int) -> list[int]:
        when = None if self._closing else self.clock
        standing = self.standing.get((when, sides), [])
        faces = standing[:count]
        del standing[:count]
        if len(faces) < count:
            faces += super().roll(count - len(faces), sides)
        if len(self.rolls) < MOST_ROLLS_KEPT:
            self.rolls += [(when, sides, face) for face in faces]
        return faces

    def let_stand(self, rolls: Iterable[Roll], start: int) -> None:
        """Have these dice, timed from `start`, show again instead of new ones."""
        for minute, sides, face in rolls:
            when = None if minute is None else start + minute
            self.standing.setdefault((when, sides), []).append(face)

    @contextmanager
    def closing(self) -> Iterator[None]:
        """What the block rolls belongs to the end of a pause, whenever that comes."""
        self._closing = True
        yield
        self._closing = False

    def enter(self, situation: Situation) -> None:
        """Change situation. Any roll that this owes waits for `catch_breath`, in the character's turn."""
        previous = self.character.situation
        if situation is not previous:
            self.character.situation, self.character.memory = situation, None
            self._relieved = previous.stressful and not situation.stressful
            self.note("situation", situation_word=f"@{situation}")

    def catch_breath(self) -> None:
        if self._relieved:
            self._relieved = False
            self.ruleset.after_stress(self)

    def live_until(self, end: int, activity: Activity) -> None:
        """Pass time in steps that stop wherever a rule may fire, so that splitting it changes nothing."""
        character, sheet = self.character, self.sheet
        timers = None
        while character.clock < end:
            self.budget.spend()
            character.rest = None
            if activity.awake and not sheet.collapsed:
                self.ruleset.stay_awake(self)
            doing = Activity.SLEEP if activity.awake and sheet.collapsed else activity
            if timers and not timers.hold_for(doing):
                timers.put_away()
                timers = None
            timers = timers or firing.Timers(self.ruleset, self, doing)
            step = min(end - character.clock, self.ruleset.horizon(self, doing), timers.minutes_left)
            if character.supplies and character.food.appetite:
                step = min(step, self._supplies_last())
            character.clock += step
            character.food_for += step
            character.water_for += step
            sheet.slept = sheet.slept + step if doing is Activity.SLEEP else 0
            if doing is Activity.SLEEP:
                self._note_sleep(step)
            self.ruleset.pass_time(self, step, doing)
            timers.fire_due(step)
            if character.supplies:
                self.stock(max(0, character.supplies - step * character.food.appetite))
        if timers:
            timers.put_away()

    def end_turn(self, length: int) -> None:
        if not self.sheet.collapsed:
            self.ruleset.end_turn(self, length)
            self.fire(Trigger.TURN)

    def fire(self, trigger: Trigger, lasted: int = 0) -> None:
        firing.fire(self.ruleset, self, trigger, lasted)

    def status(self) -> Status:
        character, ruleset = self.character, self.ruleset
        if missing := self.missing_stats:
            note = fact("missing-stats", stat_words=missing)
            return Status(character.clock, character.situation, False, [], [], [note])
        gauges = [
            gauge.read(self.value(key), ruleset.level(self.sheet, gauge))
            for key, gauge in ruleset.gauges(self.sheet).items()
        ]
        notes = [*ruleset.notes(self), *self._diet_notes()]
        maluses = self.maluses()
        return Status(character.clock, character.situation, self.sheet.collapsed, gauges, maluses, notes)

    def result(self) -> Character:
        self.character.sheets = {**self.character.sheets, self.ruleset.key: self.sheet.model_dump()}
        return self.character

    def _supplies_last(self) -> int:
        return -(-(self.character.supplies or 0) // self.character.food.appetite)

    def _note_sleep(self, step: int) -> None:
        self.longest_sleep = max(self.longest_sleep, self.sheet.slept)
        if self._last_sleep is not None and self.events[self._last_sleep].at == self.clock - step:
            length = self.events[self._last_sleep].number("length_time") + step
            self.events[self._last_sleep] = Event("slept", {"length_time": length}, self.clock)
        else:
            self._last_sleep = len(self.events)
            self.note("slept", length_time=step)

    def _diet_notes(self) -> list[Event]:
        character, notes = self.character, []
        if character.food is not Food.FULL:
            notes.append(fact("fasting", food=character.food, since_time=character.food_for))
        if not character.water and self.ruleset.counts_water:
            notes.append(fact("parched", since_time=character.water_for))
        if character.supplies is not None:
            rations = -(-character.supplies // RATION)
            if rations and character.food.appetite and self._supplies_last() <= DAY:
                notes.append(fact("supplies-low", left_time=self._supplies_last()))
            else:
                notes.append(fact("supplies", count=rations))
        return notes
