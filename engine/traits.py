"""Stats and gauges given by hand, for a new or edited character."""

from dataclasses import dataclass, field
from typing import Any

from engine.actions.rulings import apply_amount
from engine.amounts import Amount, parse_amount
from engine.errors import Refusal
from engine.life import Life
from engine.rulesets.base import Ruleset
from engine.stats import split_pairs
from engine.text import pick


@dataclass
class Traits:
    stats: dict[str, int] = field(default_factory=dict)
    gauges: dict[str, Amount] = field(default_factory=dict)

    def add(self, ruleset: Ruleset[Any, Any], key: str, text: str) -> None:
        """Read the value of the stat or gauge that `find_trait` named."""
        if key in self.stats or key in self.gauges:
            raise Refusal("trait-twice", name=key)
        if stat := ruleset.stat(key):
            self.stats[key] = stat.parse(text)
        else:
            self.gauges[key] = parse_amount(text, ruleset.gauges(ruleset.sheet_type())[key].unit)

    def missing(self, ruleset: Ruleset[Any, Any]) -> list[str]:
        """The required stats that these traits do not give, as words."""
        return [stat.word for stat in ruleset.stats if stat.required and stat.key not in self.stats]

    def apply(self, life: Life[Any]) -> None:
        former = dict(life.sheet.stats)
        life.sheet.stats.update(self.stats)
        life.ruleset.after_stats(life, former, by_gm=life.by_gm)
        if self.gauges and life.missing_stats:
            raise Refusal("stats-missing", name=life.character.name, stat_words=life.missing_stats)
        for key, amount in self.gauges.items():
            if life.ruleset.interpret(life, key, amount).sign:
                raise Refusal("trait-needs-plain-value", name=key)
            apply_amount(life, key, amount)


def find_trait(ruleset: Ruleset[Any, Any], name: str, *, abbreviated: bool = True) -> str | None:
    """The key of the stat or gauge that `name` spells. Where it could be either, it is the stat."""
    for shortened in (False, abbreviated):
        for spellings in (ruleset.stat_spellings, ruleset.gauge_spellings):
            if key := pick(name, spellings, abbreviated=shortened):
                return key
    return None


def parse_traits(ruleset: Ruleset[Any, Any], text: str) -> Traits:
    traits = Traits()
    required = [stat.key for stat in ruleset.stats if stat.required]
    for name, value in split_pairs(text):
        key = find_trait(ruleset, name) if name else next(iter(required), None)
        if key is None or not value:
            known = [stat.word for stat in ruleset.stats]
            typed = f"{name} {value}".strip()
            raise Refusal(
                "traits-unreadable", text=typed, known_words=known, example_word=f"@example-{ruleset.key}"
            )
        traits.add(ruleset, key, value)
    return traits
