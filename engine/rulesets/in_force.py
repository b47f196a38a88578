"""The rules in force as data: their numbers, gauges and origins. Nothing here changes a character."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engine.character import Character, Sheet
from engine.events import Event, Malus, Origin, Unit, Word
from engine.gauges import Gauge, describe
from engine.rules import GaugeRule, Numbers, Tier, Trigger
from engine.rulesets.book import Book
from engine.stats import Stat

R = TypeVar("R", bound=Numbers)
S = TypeVar("S", bound=Sheet)


class CountedRule(NamedTuple):
    """A rule, with the gauge that it belongs to and the name of its counter on a sheet."""

    gauge: str
    counter: str
    rule: GaugeRule
    origin: Origin


class RulesInForce(ABC, Generic[R, S]):
    key: ClassVar[str]
    stats: ClassVar[Sequence[Stat]]
    malus_unit: ClassVar[Unit]
    malus_targets: ClassVar[Sequence[str]]
    has_fatigue: ClassVar[bool] = False
    numbers_type: type[R]
    sheet_type: type[S]

    def __init__(self, numbers: R, book: Book, changed: frozenset[str], kept: Mapping[str, str]) -> None:
        self.numbers = numbers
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
        return {key: describe(key, gauge) for key, gauge in self.numbers.gauges.items()}

    @cached_property
    def counted_rules(self) -> list[CountedRule]:
        return [
            CountedRule(
                key, f"{key}:{rule.trigger}:{rank}", rule, self.origin(f"jauges.{key}.effets.{index}")
            )
            for key, gauge in self.numbers.gauges.items()
            for index, rule in enumerate(gauge.rules)
            # Counted among its like, so that a count survives an effect added above it.
            for rank in [sum(one.trigger is rule.trigger for one in gauge.rules[:index])]
        ]

    @cached_property
    def timed_rules(self) -> list[CountedRule]:
        return [one for one in self.counted_rules if one.rule.trigger.timed]

    @cached_property
    def rules_by_trigger(self) -> dict[Trigger, list[CountedRule]]:
        return {when: [one for one in self.counted_rules if one.rule.trigger is when] for when in Trigger}

    @cached_property
    def thresholds(self) -> dict[str, list[int]]:
        """For each gauge that has some, the values from which a rule of its own starts or stops counting."""
        return {
            key: edges
            for key, gauge in self.numbers.gauges.items()
            if (
                edges := sorted(
                    one.threshold + gauge.falling for one in gauge.rules if one.threshold is not None
                )
            )
        }

    @cached_property
    def counts_water(self) -> bool:
        return any(one.rule.trigger in (Trigger.PARCHED, Trigger.DRINK) for one in self.counted_rules)

    @abstractmethod
    def summary(self) -> list[Event]:
        """The rules in force, a fact each, less the gauges that `numbers.gauges` describes."""

    @property
    def products(self) -> dict[str, Word]:
        """What can be consumed."""
        return {}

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
        """A stat as a plain number, for a rule's `moins`."""
        return sheet.stats.get(stat, 0)

    def reached_tiers(self, sheet: S) -> list[tuple[Gauge, Tier]]:
        return [
            (gauge, tier)
            for key, gauge in self.described_gauges.items()
            for tier in self.numbers.gauges[key].tiers[: gauge.level(sheet.gauges[key])]
        ]

    def maluses(self, character: Character, sheet: S) -> list[Malus]:
        return [
            Malus(gauge.name, tier.word, target, amount, self.malus_unit, self.tier_origin(gauge, tier))
            for gauge, tier in self.reached_tiers(sheet)
            for target, amount in tier.maluses.items()
        ]
