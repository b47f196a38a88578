"""A working copy of a character, and the events that it gathers: all that a rule reads and changes."""

from typing import Any, Generic, TypeVar

from engine.budget import Budget
from engine.character import Character, Food, Sheet
from engine.events import Event, Malus, Origin, Unit, Value
from engine.gauges import Gauge
from engine.rulesets.in_force import RulesInForce

S = TypeVar("S", bound=Sheet)


class State(Generic[S]):
    def __init__(self, ruleset: RulesInForce[Any, S], character: Character, budget: Budget) -> None:
        self.ruleset = ruleset
        self.budget = budget
        self.original = character
        self.restart()

    def restart(self) -> None:
        """Forget all that this action did."""
        self.character = self.original.model_copy()
        self.sheet: S = self.ruleset.open_sheet(self.original)
        self.events: list[Event] = []
        self.sleep_malus = 0
        """What a GM's negative bonus still has to take from this sleep's recovery."""
        self._last_shifts: dict[str, int] = {}

    @property
    def clock(self) -> int:
        return self.character.clock

    @property
    def missing_stats(self) -> list[str]:
        return [
            stat.word for stat in self.ruleset.stats if stat.required and stat.key not in self.sheet.stats
        ]

    def roll(self, count: int, sides: int) -> list[int]:
        return self.budget.roll(count, sides)

    def note(self, kind: str, origin: Origin | None = None, /, **details: Value) -> None:
        self.budget.count_event()
        self.events.append(Event(kind, details, self.clock, origin))

    def gauge(self, key: str) -> Gauge:
        return self.ruleset.gauges(self.sheet)[key]

    def value(self, key: str) -> int:
        return self.sheet.gauges[key]

    def maluses(self) -> list[Malus]:
        return self.ruleset.maluses(self.character, self.sheet)

    def malus_on(self, target: str, unit: Unit | None = None) -> int:
        wanted = (target, unit or self.ruleset.malus_unit)
        return sum(malus.amount for malus in self.maluses() if (malus.target, malus.unit) == wanted)

    def shift(self, key: str, delta: int, cause: str, origin: Origin | None, /, **details: Value) -> None:
        """Move a gauge within its bounds."""
        before = self.value(key)
        self.sheet.gauges[key] = self.gauge(key).clamp(before + delta)
        self.tell_shift(key, before, cause, origin, details)

    def tell_shift(
        self, key: str, before: int, cause: str, origin: Origin | None, details: dict[str, Value]
    ) -> None:
        """A run of like shifts without dice makes one event."""
        value = self.value(key)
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
