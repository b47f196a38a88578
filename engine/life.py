"""One character living through one action: a working copy, and the events that it gathers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, TypeVar

from engine import firing
from engine.character import RATION, Activity, Character, Food, Sheet, Situation
from engine.durations import DAY
from engine.events import Event, Origin, Record, Status, Value, fact
from engine.gauges import Gauge
from engine.rules import Trigger

if TYPE_CHECKING:
    from engine.play import Play

S = TypeVar("S", bound=Sheet)


class Life(Generic[S]):
    def __init__(self, play: Play, character: Character) -> None:
        self.play = play
        self.ruleset = play.ruleset
        self.original = character
        self.restart()
        self.before = self.status()

    def restart(self) -> None:
        """Forget all that this action did."""
        self.character = self.original.model_copy()
        self.sheet: S = self.ruleset.open_sheet(self.original)
        self.events: list[Event] = []
        self.longest_sleep = 0
        """The most minutes in a row that it reached by sleeping in this action."""
        self.sleep_malus = 0
        """What a GM's negative bonus still has to take from this sleep's recovery."""
        self._relieved = False
        self._last_shifts: dict[str, int] = {}
        self._last_sleep: int | None = None

    @property
    def clock(self) -> int:
        return self.character.clock

    @property
    def missing_stats(self) -> list[str]:
        return [
            stat.word for stat in self.ruleset.stats if stat.required and stat.key not in self.sheet.stats
        ]

    def roll(self, count: int, sides: int) -> list[int]:
        return self.play.roll(count, sides)

    def note(self, kind: str, origin: Origin | None = None, /, **details: Value) -> None:
        self.play.count_event()
        self.events.append(Event(kind, details, self.clock, origin))

    def gauge(self, key: str) -> Gauge:
        return self.ruleset.gauges(self.sheet)[key]

    def value(self, key: str) -> int:
        return self.sheet.gauges[key]

    def shift(self, key: str, delta: int, cause: str, origin: Origin | None, /, **details: Value) -> None:
        """Move a gauge within its bounds. A run of like shifts without dice makes one event."""
        before = self.value(key)
        value = self.sheet.gauges[key] = self.gauge(key).clamp(before + delta)
        if value == before and "dice" not in details:
            return
        details |= {"gauge": key, "cause": cause}
        run: dict[str, Value] = {"delta": value - before, "value": value, "repeats": 1}
        index = self._last_shifts.get(key)
        if index is not None and "dice" not in details:
            last = self.events[index]
            if all(last.details.get(name) == detail for name, detail in details.items()):
                run |= {"delta": last.number("delta") + value - before, "repeats": last.number("repeats") + 1}
                self.events[index] = Event("shift", details | run, self.clock, origin)
                return
        self._last_shifts[key] = len(self.events)
        self.note("shift", origin, **details, **run)

    def put(self, key: str, value: int, cause: str, origin: Origin | None, /, **details: Value) -> None:
        self.shift(key, value - self.value(key), cause, origin, **details)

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

    def collapse(self, origin: Origin) -> None:
        if not self.sheet.collapsed:
            self.sheet.collapsed = True
            self.note("collapse", origin, at_clock=self.clock)

    def wake(self) -> None:
        if self.sheet.collapsed:
            self.sheet.collapsed = False
            self.note("wake", Origin.READING, at_clock=self.clock)

    def feed(self, food: Food) -> None:
        if self.character.supplies == 0:
            food = Food.NONE
        if food is not self.character.food:
            self.character.food, self.character.food_for = food, 0

    def give_water(self, water: bool) -> None:
        if water != self.character.water:
            self.character.water, self.character.water_for = water, 0

    def stock(self, supplies: int | None) -> None:
        self.character.supplies = supplies
        if supplies == 0 and self.character.food is not Food.NONE:
            self.feed(Food.NONE)
            self.note("out-of-supplies", Origin.HOUSE, at_clock=self.clock)

    def live_until(self, end: int, activity: Activity) -> None:
        """Pass time in steps that stop wherever a rule may fire, so that splitting it changes nothing."""
        character, sheet = self.character, self.sheet
        while character.clock < end:
            self.play.spend()
            if activity.awake and not sheet.collapsed:
                self.ruleset.stay_awake(self)
            doing = Activity.SLEEP if activity.awake and sheet.collapsed else activity
            timers = firing.running(self, doing)
            step = min(
                end - character.clock, self.ruleset.horizon(self, doing), *(left for _, left in timers)
            )
            if character.supplies and character.food.appetite:
                step = min(step, self._supplies_last())
            character.clock += step
            character.food_for += step
            character.water_for += step
            sheet.slept = sheet.slept + step if doing is Activity.SLEEP else 0
            if doing is Activity.SLEEP:
                self._note_sleep(step)
            self.ruleset.pass_time(self, step, doing)
            firing.advance(self, timers, step)
            if character.supplies:
                self.stock(max(0, character.supplies - step * character.food.appetite))

    def end_turn(self, length: int) -> None:
        if not self.sheet.collapsed:
            self.ruleset.end_turn(self, length)
            firing.fire(self, Trigger.TURN)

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
        maluses = ruleset.maluses(self)
        return Status(character.clock, character.situation, self.sheet.collapsed, gauges, maluses, notes)

    def record(self) -> Record:
        before, after, events = self.before, self.status(), self.events
        if self.original.hidden and not self.character.hidden:
            # Where they stood while hidden is still a secret.
            before, events = after._replace(notes=[]), [one for one in events if one.kind != "shift"]
        return Record(self.character.id, self.character.hidden, before, after, events)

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
