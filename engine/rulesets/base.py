"""What a ruleset supplies. The engine owns the loops over targets, turns and time, and calls these steps."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from engine.amounts import Amount
from engine.character import Activity, Character, Sheet
from engine.durations import LONGEST
from engine.errors import Refusal
from engine.events import Event, Malus, Origin, Unit, Word
from engine.firing import CountedRule
from engine.gauges import Gauge, describe
from engine.life import Life
from engine.rules import Numbers, Tier, Trigger
from engine.rulesets.book import Book
from engine.stats import Stat

if TYPE_CHECKING:
    from engine.play import Play

R = TypeVar("R", bound=Numbers)
S = TypeVar("S", bound=Sheet)


class Ruleset(ABC, Generic[R, S]):
    key: ClassVar[str]
    stats: ClassVar[Sequence[Stat]]
    malus_unit: ClassVar[Unit]
    malus_targets: ClassVar[Sequence[str]]
    has_fatigue: ClassVar[bool] = False
    rules_type: type[R]
    sheet_type: type[S]

    def __init__(self, rules: R, book: Book, changed: frozenset[str], kept: Mapping[str, str]) -> None:
        self.rules = rules
        self.book = book
        self.changed = changed
        """The dotted keys that the table's house rules set."""
        self._origins = {path: book.origin(in_book) for path, in_book in kept.items()}
        """A list is set whole, but the items that it `kept` from the book are still the book's."""

    # Describing the rules

    def origin(self, path: str) -> Origin:
        """Where the rule at a dotted key of `rules.toml` comes from."""
        if path not in self._origins:
            touched = any(
                f"{one}.".startswith(f"{path}.") or path.startswith(f"{one}.") for one in self.changed
            )
            self._origins[path] = Origin.TABLE if touched else self.book.origin(path)
        return self._origins[path]

    def tier_origin(self, gauge: Gauge, tier: Tier) -> Origin:
        return self.origin(f"jauges.{gauge.key}.paliers.{gauge.level(tier.threshold) - 1}")

    def synonyms(self, key: str) -> list[str]:
        return self.book.synonyms.get(key, [])

    def stat(self, key: str | None) -> Stat | None:
        return next((stat for stat in self.stats if stat.key == key), None)

    @cached_property
    def stat_spellings(self) -> dict[str, list[str]]:
        return {stat.key: self.synonyms(stat.key) for stat in self.stats}

    @cached_property
    def gauge_spellings(self) -> dict[str, list[str]]:
        return {
            key: [*self.synonyms(key), *([] if gauge.name.startswith("@") else [gauge.name])]
            for key, gauge in self.gauges(self.sheet_type()).items()
        }

    @cached_property
    def described_gauges(self) -> dict[str, Gauge]:
        return {key: describe(key, gauge) for key, gauge in self.rules.gauges.items()}

    @cached_property
    def moves(self) -> list[CountedRule]:
        return [
            CountedRule(
                key, f"{key}:{move.trigger}:{rank}", move, self.origin(f"jauges.{key}.effets.{index}")
            )
            for key, gauge in self.rules.gauges.items()
            for index, move in enumerate(gauge.moves)
            # Counted among its like, so that a count survives an effect added above it.
            for rank in [sum(one.trigger is move.trigger for one in gauge.moves[:index])]
        ]

    @cached_property
    def timed_moves(self) -> list[CountedRule]:
        return [rule for rule in self.moves if rule.move.trigger.timed]

    @cached_property
    def counts_water(self) -> bool:
        return any(rule.move.trigger in (Trigger.PARCHED, Trigger.DRINK) for rule in self.moves)

    @abstractmethod
    def summary(self) -> list[Event]:
        """The rules in force, a fact each, less the gauges that `rules.gauges` describes."""

    # Describing a character

    def open_sheet(self, character: Character) -> S:
        """A copy of the character's sheet, with each gauge in force present and within its bounds."""
        sheet = self.sheet_type.model_validate(character.sheets.get(self.key, {}))
        for key, gauge in self.gauges(sheet).items():
            sheet.gauges[key] = gauge.clamp(sheet.gauges.get(key, gauge.rest))
        return sheet

    @abstractmethod
    def gauges(self, sheet: S) -> Mapping[str, Gauge]:
        """All gauges, the main one first, `described_gauges` included."""

    def level(self, sheet: S, gauge: Gauge) -> int:
        return gauge.level(sheet.gauges[gauge.key])

    def rank(self, sheet: S, stat: str) -> int:
        """A stat as a plain number, for a move's `moins`."""
        return sheet.stats.get(stat, 0)

    def reached_tiers(self, sheet: S) -> list[tuple[Gauge, Tier]]:
        return [
            (gauge, tier)
            for key, gauge in self.described_gauges.items()
            for tier in self.rules.gauges[key].tiers[: gauge.level(sheet.gauges[key])]
        ]

    def maluses(self, life: Life[S]) -> list[Malus]:
        return [
            Malus(gauge.name, tier.word, target, amount, self.malus_unit, self.tier_origin(gauge, tier))
            for gauge, tier in self.reached_tiers(life.sheet)
            for target, amount in tier.maluses.items()
        ]

    def malus_on(self, life: Life[S], target: str, unit: Unit | None = None) -> int:
        wanted = (target, unit or self.malus_unit)
        return sum(malus.amount for malus in self.maluses(life) if (malus.target, malus.unit) == wanted)

    @abstractmethod
    def notes(self, life: Life[S]) -> list[Event]:
        """What a report should say of the sheet beside its gauges."""

    @abstractmethod
    def forecast(self, life: Life[S]) -> list[Event]:
        """What comes next, sleep needed aside."""

    @abstractmethod
    def effective_stats(self, life: Life[S]) -> list[Event]:
        """Each stat that the sheet has, with today's malus."""

    @abstractmethod
    def readings(self, life: Life[S]) -> dict[str, Any]:
        """This ruleset's part of an export's `readings`."""

    @abstractmethod
    def sleep_needed(self, life: Life[S]) -> int: ...

    # Time

    def stay_awake(self, life: Life[S]) -> None:
        """Called before any time awake passes; may collapse the character."""

    def horizon(self, life: Life[S], activity: Activity) -> int:
        """The most minutes, at least 1, that `pass_time` can take in one call."""
        return LONGEST

    @abstractmethod
    def pass_time(self, life: Life[S], minutes: int, activity: Activity) -> None:
        """The clock and `sheet.slept` have already moved."""

    def end_turn(self, life: Life[S], length: int) -> None:
        """Called once a turn's time has passed."""

    def can_wake(self, life: Life[S]) -> bool:
        return True

    @abstractmethod
    def refresh(self, life: Life[S]) -> None:
        """Leave the character rested, after an ellipse."""

    # Sleep and pauses

    @property
    def sleep_bonus(self) -> tuple[int, int] | None:
        """The bounds of `/dormir`'s bonus, if it has one."""
        return None

    def grant_sleep_bonus(self, life: Life[S], bonus: int, *, already_counted: bool) -> None:
        """Called at the end of a sleep, where `sleep_bonus` allows one."""

    @property
    def pause_bonus(self) -> tuple[int, int] | None:
        return None

    @property
    def shortest_pause(self) -> int:
        return 1

    def may_pause(self, life: Life[S]) -> bool:
        return True

    def rest_due(self, life: Life[S]) -> int:
        """Minutes of pause that the character still needs."""
        return 0

    def check_pause(self, lives: Sequence[Life[S]]) -> None:
        """Refuse a pause that would do nothing for any of those who live it."""

    def begin_pause(self, life: Life[S]) -> bool:
        """Whether this pause will count as one."""
        return True

    def end_pause(self, life: Life[S], bonus: int) -> None:
        """Called after a pause that counts."""

    # Changes from outside

    def interpret(self, life: Life[S], key: str, amount: Amount) -> Amount:
        """What a GM's amount means on this gauge."""
        return amount

    def after_ruling(self, life: Life[S], key: str, sign: int) -> None:
        """Called once a GM has set (`sign` 0), raised or lowered a gauge."""

    def after_rise(self, life: Life[S], key: str) -> None:
        """Called once a move or a GM has raised a gauge, even one already at its bound."""

    def after_stress(self, life: Life[S]) -> None:
        """Called when a situation stops being stressful."""

    def after_stats(self, life: Life[S], former: Mapping[str, int]) -> None:
        """Called once stats have been edited."""

    # Commands that a ruleset may not have

    @property
    def products(self) -> dict[str, Word]:
        return {}

    def consume(self, life: Life[S], product: str) -> None:
        raise Refusal("command-not-in-rules", command="consommer")

    @abstractmethod
    def test(self, life: Life[S], stat: Stat, value: str | None, difficulty: int | None) -> None:
        """Roll the ruleset's test, and note it."""

    def roll_code(self, play: Play, text: str, difficulty: int | None) -> Event | None:
        """Roll `text` if it is this ruleset's own notation."""
        return None

    def fire_bursts(self, play: Play, chance: int, bursts: int, aimed_chance: int) -> list[Event]:
        raise Refusal("command-not-in-rules", command="rafale")
