"""Items as people type them, and bags as they fill and empty."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from engine.belongings import LONGEST_NOUN, MOST_KINDS, MOST_OF_EACH, RATION, Bag, Item
from engine.declared.values import ITEMS
from engine.errors import Refusal
from engine.events import Lot, Word
from engine.nouns import singular, stem
from engine.rulesets.in_force import RulesInForce
from engine.text import is_visible, tidy

FOOD, WATER = stem("ration"), stem("eau")
SUPPLIES = {FOOD: "@item-ration", WATER: "@item-eau"}
_OTHER_NAMES = {
    **{stem(name): WATER for name in ("water", "ration d'eau", "water ration", "jour d'eau", "day of water")},
    **{stem(name): FOOD for name in ("jour de vivres", "jour de nourriture", "day of food")},
}
_NUMBERS = {
    word: number
    for number, words in enumerate(
        [
            "un une a an one du some",
            "deux two",
            "trois three",
            "quatre four",
            "cinq five",
            "six",
            "sept seven",
            "huit eight",
            "neuf nine",
            "dix ten",
        ],
        1,
    )
    for word in words.split()
} | {"des": 1}
_COUNTED = re.compile(
    rf"(?:([-+−]?[0-9]+)(?: ?[x×] | ?×| )|({'|'.join(_NUMBERS)}) |de la |de l['’])?"
    r"(.+?)(?:(?: x| ?× ?)([0-9]+))?",
    re.IGNORECASE,
)


class Wanted(NamedTuple):
    key: str
    name: Word
    number: int

    @property
    def lot(self) -> Lot:
        return Lot(self.name, self.number)


def parse_items(text: str, ruleset: RulesInForce[Any, Any], *, english: bool = False) -> list[Wanted]:
    """`3 rations, 2 eau et corde`. An item that comes twice adds up."""
    wanted: dict[str, Wanted] = {}
    for part in _parts(text, ruleset):
        found = _COUNTED.fullmatch(part)
        # A lone number is half of a decimal, such as `1,5 ration`.
        if (
            not found
            or (found[1] and found[4])
            or (not found[1] and re.match(r"[-+−]?[0-9.]+(?: |$)", found[3]))
        ):
            raise Refusal("items-unreadable", text=part)
        word = (found[2] or "").lower()
        digits = (found[1] or found[4] or str(_NUMBERS.get(word, 1))).replace("−", "-")
        if len(digits) > 9 or not 1 <= int(digits) <= MOST_OF_EACH:
            raise Refusal("item-count", text=part, most=MOST_OF_EACH)
        key, name = name_item(singular(found[3], english=english) if int(digits) > 1 else found[3], ruleset)
        wanted[key] = Wanted(key, name, int(digits) + (wanted[key].number if key in wanted else 0))
    if not wanted:
        raise Refusal("items-unreadable", text=text)
    return list(wanted.values())


def _parts(text: str, ruleset: RulesInForce[Any, Any]) -> Iterator[str]:
    """An `et` parts two items, unless the rules know them as one."""
    for part in filter(None, map(tidy, re.split(r"[,;]", text))):
        found = _COUNTED.fullmatch(part)
        is_one = found and stem(found[3]) in ruleset.vocabulary.item_stems
        yield from (
            [part] if is_one else re.split(r"(?i) (?:et|and|\+) ", re.sub(r"(?i)^(?:et|and) ", "", part))
        )


def name_item(typed: str, ruleset: RulesInForce[Any, Any]) -> tuple[str, Word]:
    """The key and the name that a bag keeps it under."""
    key = _OTHER_NAMES.get(key := stem(check_noun(typed)), key)
    if key in SUPPLIES:
        return key, SUPPLIES[key]
    if declared := ruleset.vocabulary.item_stems.get(key):
        return stem(declared), ruleset.label(ITEMS, declared)
    return key, tidy(typed)


def check_noun(typed: str) -> str:
    if len(name := tidy(typed)) > LONGEST_NOUN or not is_visible(name) or not stem(name):
        raise Refusal("noun-invalid", most=LONGEST_NOUN)
    return name


def size_of(key: str) -> int:
    return RATION if key in SUPPLIES else 1


def shown(key: str, amount: int) -> int:
    """A begun ration counts as one."""
    return -(-amount // size_of(key))


def amount_in(bag: Bag | None, key: str) -> int:
    return bag[key].amount if bag and key in bag else 0


def holding(bag: Bag | None, key: str, name: Word, amount: int) -> Bag:
    """The bag, with that much of one item. It keeps the name that it first had."""
    changed = dict(bag or {})
    if amount:
        changed[key] = Item(name=changed[key].name if key in changed else name, amount=amount)
    else:
        changed.pop(key, None)
    return changed


def fits(bag: Bag | None, key: str, amount: int) -> bool:
    return amount <= MOST_OF_EACH * size_of(key) and (key in (bag or {}) or len(bag or {}) < MOST_KINDS)


def near(bag: Bag | None, key: str) -> list[Word]:
    """The names that someone may have meant, if the bag has no such item."""
    others = {} if key in (bag or {}) else bag or {}
    close = get_close_matches(key, others)
    return [item.name for other, item in others.items() if key in other or other in close][:3]


def lots(bag: Bag | None) -> list[Lot]:
    """Supplies first."""
    ordered = sorted((bag or {}).items(), key=lambda one: (one[0] != FOOD, one[0] != WATER))
    return [Lot(item.name, shown(key, item.amount)) for key, item in ordered]
