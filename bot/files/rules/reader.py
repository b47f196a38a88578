"""Reading a house rules file."""

from typing import NamedTuple

from pydantic import ValidationError

from bot.files.decoding import decode
from bot.files.faults import Faults, check_size
from bot.files.rules.faults import FORMAT_KEY, RULESET_KEY, explain, unknown
from bot.files.rules.keys import respell
from bot.files.rules.toml_document import Document, KeyPath, parse_toml
from bot.files.rules.words import restore_words
from engine.errors import Refusal
from engine.rule_values import also_refusing
from engine.rulesets.registry import DEFAULT_RULESET, RULESETS, Overlay, overlay_of
from engine.text import fold

FORMAT = 1


class HouseRules(NamedTuple):
    ruleset: str
    overlay: Overlay


def read_rules(data: bytes, ruleset: str | None) -> HouseRules:
    """What the file changes in the book. `ruleset` is the campaign's, if there is one."""
    check_size(len(data))
    document = parse_toml(decode(data))
    numbers = dict(document.values)
    heading = {
        fold(key): numbers.pop(key) for key in document.values if fold(key) in (RULESET_KEY, FORMAT_KEY)
    }
    version, named = (
        heading.get(FORMAT_KEY, FORMAT),
        str(heading.get(RULESET_KEY, ruleset or DEFAULT_RULESET)),
    )
    # With either of these wrong, faults in the rest would only mislead.
    refusals = {FORMAT_KEY: _check_format(version), RULESET_KEY: _check_ruleset(named, ruleset)}
    if found := [((name,), refusal) for name, refusal in refusals.items() if refusal]:
        raise _faults(document, list(found))
    key = fold(named)
    model = RULESETS[key].numbers_type
    # A tier's keys are at least three deep, as in `fatigue.paliers[1].malus`.
    bonuses = [(path, Refusal("rule-malus-plus")) for path in document.plus_signs if "malus" in path[3:]]
    try:
        with also_refusing(bonuses):
            return HouseRules(key, overlay_of(key, restore_words(key, respell(model, numbers))))
    except ValidationError as error:
        raise _faults(document, explain(error, model)) from None


def _check_format(version: object) -> Refusal | None:
    if type(version) is not int or version < 1:
        return Refusal("rule-format-unreadable", known=FORMAT)
    return Refusal("rule-format-newer", known=FORMAT) if version > FORMAT else None


def _check_ruleset(named: str, ruleset: str | None) -> Refusal | None:
    if fold(named) not in RULESETS:
        return unknown("choice", named, list(RULESETS))
    if ruleset and fold(named) != ruleset:
        return Refusal("rule-other-ruleset", theirs=fold(named), ours=ruleset)
    return None


def _faults(document: Document, found: list[tuple[KeyPath, Refusal]]) -> Faults:
    faults = [document.fault(path, refusal) for path, refusal in found]
    return Faults(sorted(faults, key=lambda fault: fault.place.number("line")))
