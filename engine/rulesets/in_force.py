"""The rules in force as data: their numbers, gauges and origins. Nothing here changes a character."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from engine.belongings import Effect
from engine.character import Character, Sheet
from engine.codes import PIPS_PER_DIE
from engine.declared.rules import Rule
from engine.declared.things import EffectNumbers, Named
from engine.declared.values import EFFECTS, GAUGES, ITEMS, RESTS, ROLLS, RULES, STATS
from engine.events import Malus, Origin, Word
from engine.gauges import Gauge, describe
from engine.nouns import stem
from engine.rule_values import Vocabulary
from engine.rules import Numbers, Tier
from engine.rulesets.book import Book
from engine.rulesets.counted import CountedRule, count_rules
from engine.rulesets.index import RuleIndex
from engine.rulesets.names import plain_name
from engine.stats import Stat
from engine.words import bilingual, in_each_language

R = TypeVar("R", bound=Numbers)
S = TypeVar("S", bound=Sheet)


class RulesInForce(Generic[R, S]):
    numbers_type: type[R]
    sheet_type: type[S]

    def __init__(
        self, numbers: R, book: Book, vocabulary: Vocabulary, changed: frozenset[str], kept: Mapping[str, str]
    ) -> None:
        self.key = book.key
        self.numbers = numbers
        self.book = book
        self.frame = book.frame
        self.skill, self.malus_unit = book.frame.skill, book.frame.malus_unit
        self.vocabulary = vocabulary
        self.targets = vocabulary.targets
        self.changed = changed
        """The dotted keys that the table's house rules set."""
        self._origins = {path: book.origin(in_book) for path, in_book in kept.items()}
        """A list is set whole, but the items that it `kept` from the book are still the book's."""

    # Describing the rules

    def origin(self, path: str, aside: Collection[str] = ()) -> Origin:
        """Where the rule at a dotted key of `rules.toml` comes from, some keys under it `aside`."""
        if aside:
            changed = [one for one in self.changed if one not in aside]
            return Origin.TABLE if _touches(changed, path) else self.book.origin(path)
        if path not in self._origins:
            self._origins[path] = Origin.TABLE if _touches(self.changed, path) else self.book.origin(path)
        return self._origins[path]

    def setting(self, path: str) -> Any:
        """What stands at a dotted key of the game's own sections, if anything."""
        found: Any = self.numbers
        for key in path.split("."):
            found = settings_of(found).get(key)
        return found

    def tier_origin(self, gauge: Gauge, tier: Tier) -> Origin:
        return self.origin(f"{GAUGES}.{gauge.key}.paliers.{gauge.level(tier.threshold) - 1}")

    def synonyms(self, key: str) -> list[str]:
        return self.book.synonyms.get(key, [])

    def label(self, section: str, key: str) -> Word:
        """The name of anything that the file declares."""
        if section == GAUGES:
            return self.gauges(self.sheet_type())[key].name
        numbers = self.numbers
        entries: dict[str, Mapping[str, Named | Rule]] = {
            STATS: numbers.stats,
            ROLLS: numbers.rolls,
            RESTS: numbers.rests,
            EFFECTS: numbers.effects,
            ITEMS: numbers.items,
            RULES: numbers.rules,
        }
        entry = entries[section].get(key)
        return (entry and entry.name) or plain_name(key)

    @cached_property
    def stats(self) -> list[Stat]:
        declared = [
            Stat.declared(key, self.label(STATS, key), one.low, one.high, one.required, one.default)
            for key, one in self.numbers.stats.items()
        ]
        defaults = {key: self.setting(path) for key, path in self.frame.defaults.items()}
        return [*(replace(one, default=defaults.get(one.key)) for one in self.frame.stats), *declared]

    def stat(self, key: str | None) -> Stat | None:
        return self._stats_by_key.get(key or "")

    @cached_property
    def _stats_by_key(self) -> dict[str, Stat]:
        return {stat.key: stat for stat in self.stats}

    @property
    def stat_spellings(self) -> dict[str, list[str]]:
        return self.vocabulary.names[STATS]

    @property
    def gauge_spellings(self) -> dict[str, list[str]]:
        return self.vocabulary.names[GAUGES]

    @cached_property
    def example(self) -> Word:
        """What `caracs` could be. Nothing for a game without stats."""
        if self.frame.stats:
            return f"@example-{self.key}"
        shown = [one for one in self.stats if one.required]
        shown += [one for one in self.stats if not one.required][: max(0, 2 - len(shown))]
        return bilingual(
            *(
                ", ".join(f"{in_each_language(one.word)[side]} {one.example}" for one in shown)
                for side in (0, 1)
            )
        )

    @cached_property
    def described_gauges(self) -> dict[str, Gauge]:
        """A bound that is a stat stands at that stat's highest."""
        highest = {
            stat.key: self.rank(self.sheet_type(stats={stat.key: stat.high}), stat.key) for stat in self.stats
        }
        return {key: describe(key, gauge, highest) for key, gauge in self.numbers.gauges.items()}

    @cached_property
    def counted_rules(self) -> list[CountedRule]:
        return list(count_rules(self.numbers, self.origin, self.label))

    @cached_property
    def index(self) -> RuleIndex:
        return RuleIndex(self.counted_rules, self.frame.gauges, self.gauges(self.sheet_type()))

    @property
    def counts_water(self) -> bool:
        return self.index.reads_water

    @cached_property
    def effect_stems(self) -> dict[str, str]:
        """The key of each declared effect, by the stem of any of its names."""
        return _by_stem(self.vocabulary.names[EFFECTS])

    @cached_property
    def item_stems(self) -> dict[str, str]:
        return _by_stem(self.vocabulary.names[ITEMS])

    def declared_effect(self, key: str) -> EffectNumbers | None:
        """`key` is one of a character's effects."""
        return self.numbers.effects.get(self.effect_stems.get(key, ""))

    def roll_for(self, roll: str | None, stat: str | None) -> str | None:
        """The declared roll that a test uses, if any."""
        if roll or stat not in self.numbers.stats:
            return roll
        rolls = self.numbers.rolls
        own = next((key for key, one in rolls.items() if stat == one.replacement), None)
        usual = next((key for key, one in rolls.items() if one.stat is None), None)
        return (
            self.numbers.stats[stat].roll
            or own
            or usual
            or next((key for key, one in rolls.items() if one.stat == stat), None)
        )

    @cached_property
    def roll_targets(self) -> list[str]:
        """The maluses that a declared roll bears, unless it names others."""
        return [key for key, one in self.targets.items() if not one.scale and key not in self.numbers.stats]

    @property
    def shortest_pause(self) -> int:
        return self.numbers.times.pause if self.frame.strict_pause else 1

    @property
    def products(self) -> dict[str, Word]:
        """What can be consumed."""
        return {key: self.label(ITEMS, key) for key, item in self.numbers.items.items() if item.active}

    # Describing a character

    def open_sheet(self, character: Character) -> S:
        """A copy of the character's sheet, with each gauge in force present, and all within its bounds."""
        sheet = self.sheet_type.model_validate(character.sheets.get(self.key, {}))
        for key, stat in self.numbers.stats.items():
            if key in sheet.stats:
                sheet.stats[key] = max(stat.low, min(stat.high, sheet.stats[key]))
        for key, gauge in self.gauges(sheet).items():
            sheet.gauges[key] = gauge.clamp(sheet.gauges.get(key, gauge.rest))
        if sheet.halted and sheet.halted not in self.gauges(sheet):
            # The gauge that a GM had to rule on has left the rules: nothing else could bring them back.
            sheet.halted = None
        return sheet

    def gauges(self, sheet: S) -> Mapping[str, Gauge]:
        """All gauges, the main one first."""
        found = self.game_gauges(sheet)
        if not self._sized_by_stats:
            return found
        ranks = {stat: self.rank(sheet, stat) for stat in self._sized_by_stats if self.has_stat(sheet, stat)}
        return {key: gauge.sized(ranks) for key, gauge in found.items()}

    def game_gauges(self, sheet: S) -> Mapping[str, Gauge]:
        """The game's own gauges, with `described_gauges` among them."""
        return self.described_gauges

    @cached_property
    def _sized_by_stats(self) -> set[str]:
        return {stat for gauge in self.described_gauges.values() for stat in gauge.stats if stat}

    def level(self, sheet: S, gauge: Gauge) -> int:
        return gauge.level(sheet.gauges[gauge.key])

    def score(self, sheet: S, stat: str) -> int | None:
        """What the sheet has for a stat, or what stands in for it."""
        if stat in sheet.stats or not (found := self.stat(stat)):
            return sheet.stats.get(stat)
        return sheet.stats.get(found.stand_in or "", found.default)

    def has_stat(self, sheet: S, stat: str) -> bool:
        return self.score(sheet, stat) is not None

    def rank(self, sheet: S, stat: str) -> int:
        """A stat as a plain number: the dice, for a code."""
        found, score = self.stat(stat), self.score(sheet, stat) or 0
        return score // PIPS_PER_DIE if found and found.is_code else score

    def modifier(self, sheet: S, stat: Stat) -> int:
        """What a stat brings to a declared roll. One that the sheet lacks brings nothing."""
        declared, rank = self.numbers.stats.get(stat.key), self.rank(sheet, stat.key)
        if declared and declared.scaling and self.has_stat(sheet, stat.key):
            return (rank - declared.scaling.base) // declared.scaling.step
        return rank

    def reached_tiers(self, sheet: S) -> list[tuple[Gauge, Tier]]:
        return [
            (gauge, tier)
            for key, gauge in self.described_gauges.items()
            for tier in self.numbers.gauges[key].tiers[: gauge.level(sheet.gauges[key])]
        ]

    def maluses(self, character: Character, sheet: S) -> list[Malus]:
        found = [
            self.malus(gauge.name, tier.word, target, amount, self.tier_origin(gauge, tier))
            for gauge, tier in self.reached_tiers(sheet)
            for target, amount in tier.maluses.items()
        ]
        return found + [
            one for key, effect in character.effects.items() for one in self.effect_maluses(key, effect)
        ]

    def malus(self, source: Word, tier: Word, key: str, amount: int, origin: Origin) -> Malus:
        target = self.targets[key]
        name = "" if target.name == f"@{key}" else target.name
        return Malus(source, tier, key, amount, target.unit, origin, name, target.scale)

    def effect_maluses(self, key: str, effect: Effect) -> list[Malus]:
        if effect.modifiers is not None:
            own = effect.modifiers if effect.ruleset == self.key else ()
            return [
                self.malus(effect.name, "", target, amount, Origin.TABLE)._replace(unit=unit)
                for target, amount, unit in own
                if target in self.targets
            ]
        if not (declared := self.declared_effect(key)):
            return []
        origin = self.origin(f"{EFFECTS}.{self.effect_stems[key]}")
        amounts = [
            *declared.maluses.items(),
            *((target, -amount) for target, amount in declared.bonuses.items()),
        ]
        return [self.malus(effect.name, "", target, amount, origin) for target, amount in amounts]


def settings_of(section: BaseModel) -> dict[str, Any]:
    """Its values, by the keys that files give them."""
    return {field.alias or name: getattr(section, name) for name, field in type(section).model_fields.items()}


def _touches(changed: Iterable[str], path: str) -> bool:
    return any(f"{one}.".startswith(f"{path}.") or path.startswith(f"{one}.") for one in changed)


def _by_stem(spellings: Mapping[str, list[str]]) -> dict[str, str]:
    return {stem(name): key for key, names in spellings.items() for name in names} | {
        stem(key): key for key in spellings
    }
