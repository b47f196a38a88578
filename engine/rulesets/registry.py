"""Finding a ruleset by name, with a table's house rules laid over its book."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from engine.errors import Refusal
from engine.rule_values import Placed, Vocabulary, also_refusing
from engine.rules import MOST_ADDED_GAUGES, Numbers
from engine.rulesets.base import Ruleset
from engine.rulesets.book import read_book
from engine.rulesets.d6.ruleset import D6
from engine.rulesets.empire.ruleset import Empire
from engine.rulesets.veille.ruleset import Veille
from engine.text import fold, tidy

AnyRuleset = Ruleset[Any, Any]
Overlay = dict[str, Any]
"""What house rules change, spelled as in `rules.toml`. Tables merge; a list replaces the book's whole."""

RULESETS: dict[str, type[AnyRuleset]] = {ruleset.key: ruleset for ruleset in (D6, Veille, Empire)}
DEFAULT_RULESET = D6.key


def load(key: str, overlay: Mapping[str, Any] | None = None) -> AnyRuleset:
    """Raises pydantic's `ValidationError`, or a `Refusal`, if the overlay is not playable."""
    return _load(key, json.dumps(overlay) if overlay else "{}")


def numbers_of(ruleset: AnyRuleset) -> dict[str, Any]:
    """The rules in force, in the one spelling that files and overlays use."""
    return _dump(ruleset.key, ruleset.numbers)


def overlay_of(key: str, numbers: Mapping[str, Any]) -> Overlay:
    """What `numbers`, whole or partial, really change in the book. Raises as `load` does."""
    return _difference(numbers_of(_build(key, numbers)), numbers_of(load(key)))


def merge(base: Mapping[str, Any], overlay: Mapping[str, Any]) -> dict[str, Any]:
    merged, known = dict(base), {fold(key): key for key in base}
    for typed, value in overlay.items():
        key = known.get(fold(typed), typed)
        both_tables = isinstance(value, Mapping) and isinstance(merged.get(key), Mapping)
        merged[key] = merge(merged[key], value) if both_tables else value
    return merged


@lru_cache(maxsize=256)
def _load(key: str, overlay: str) -> AnyRuleset:
    return _build(key, json.loads(overlay))


def _build(key: str, overlay: Mapping[str, Any]) -> AnyRuleset:
    kind, book = RULESETS[key], read_book(key)
    numbers = merge(book.numbers, overlay)
    gauges, built_in = numbers.get("jauges"), book.numbers.get("jauges", {})
    if isinstance(gauges, dict) and len(gauges) - len(built_in) > MOST_ADDED_GAUGES:
        raise Refusal("rule-too-many-gauges", most=MOST_ADDED_GAUGES)
    with also_refusing(list(_taken_names(load(key), gauges)) if overlay and isinstance(gauges, dict) else []):
        validated = kind.numbers_type.model_validate(numbers, context=_vocabulary(key))
    kept = dict(_kept_items(_dump(key, validated), numbers_of(load(key)))) if overlay else {}
    return kind(validated, book, frozenset(_paths(_difference(numbers, book.numbers))), kept)


def _dump(key: str, numbers: Numbers) -> dict[str, Any]:
    return numbers.model_dump(mode="json", by_alias=True, exclude_none=True, context=_vocabulary(key))


def _taken_names(book_rules: AnyRuleset, gauges: Mapping[str, Any]) -> Iterator[Placed]:
    spellings = {**book_rules.stat_spellings, **book_rules.gauge_spellings}
    owners = {fold(name): key for key, names in spellings.items() for name in (key, *names)}
    for key, gauge in gauges.items():
        # An added gauge cannot pass for the stat or the built-in gauge whose key it takes.
        owner = key if key in book_rules.numbers.gauges else f"added {key}"
        shown = gauge.get("nom") if isinstance(gauge, dict) else None
        names = (key, (tidy(shown) if isinstance(shown, str) else key).removeprefix("@"))
        if any(owners.setdefault(fold(name), owner) != owner for name in names):
            yield ("jauges", key), Refusal("rule-gauge-name-taken", name=key)


def _kept_items(
    numbers: Mapping[str, Any], book: Mapping[str, Any], prefix: str = ""
) -> Iterator[tuple[str, str]]:
    """The path of each tier or rule that the book has too, and its path in the book."""
    for key, value in numbers.items():
        path, original = prefix + key, book.get(key)
        if isinstance(value, dict) and original:
            yield from _kept_items(value, original, f"{path}.")
        elif isinstance(value, list) and original:
            for index, item in enumerate(value):
                if item in original:
                    yield f"{path}.{index}", f"{path}.{original.index(item)}"


def _vocabulary(key: str) -> Vocabulary:
    kind, synonyms = RULESETS[key], read_book(key).synonyms
    targets = {target: synonyms.get(target, []) for target in kind.malus_targets}
    stats = {stat.key: synonyms.get(stat.key, []) for stat in kind.stats}
    return Vocabulary(kind.malus_unit, targets, stats, kind.has_fatigue)


def _difference(numbers: Mapping[str, Any], book: Mapping[str, Any]) -> Overlay:
    return {
        key: _difference(value, book[key]) if isinstance(value, dict) and key in book else value
        for key, value in numbers.items()
        if value != book.get(key)
    }


def _paths(overlay: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in overlay.items():
        if isinstance(value, Mapping) and value:
            yield from _paths(value, f"{prefix}{key}.")
        else:
            yield prefix + key
