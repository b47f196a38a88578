"""pydantic's errors as refusals that a GM can act on."""

from collections.abc import Iterator, Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.files.rules.keys import known_keys
from bot.files.rules.toml_document import KeyPath
from engine.character import Situation
from engine.errors import Refusal
from engine.rules import Numbers
from engine.text import fold, nearest
from engine.triggers import Trigger

RULESET_KEY = "regles"
FORMAT_KEY = "format"
_WRONG_SHAPES = {
    "missing": "rule-key-missing",
    "int_type": "rule-needs-whole",
    "bool_type": "rule-needs-boolean",
    "string_type": "rule-needs-text",
    "list_type": "rule-needs-list",
    "dict_type": "rule-needs-table",
    "model_type": "rule-needs-table",
    "too_short": "rule-list-empty",
}


def explain(error: ValidationError, model: type[Numbers]) -> list[tuple[KeyPath, Refusal]]:
    found = [
        (tuple(part for part in one["loc"] if part != "[key]"), _refusal(one, model))
        for one in error.errors(include_url=False)
    ]
    # A misspelt key is one fault, not also a missing key.
    misspelt = set(_meant_keys(found))
    return [(path, why) for path, why in found if why.key != "rule-key-missing" or path not in misspelt]


def unknown(what: str, text: str, known: Sequence[str]) -> Refusal:
    """`what` is `key` or `choice`."""
    if close := nearest(text, known):
        return Refusal(f"rule-unknown-{what}-near", text=text, name=close)
    return Refusal(f"rule-unknown-{what}", text=text, known=list(known))


def _meant_keys(found: Sequence[tuple[KeyPath, Refusal]]) -> Iterator[KeyPath]:
    for path, refusal in found:
        if refusal.key == "rule-unknown-key-near":
            yield (*path[:-1], str(refusal.details["name"]))


def _refusal(error: ErrorDetails, model: type[Numbers]) -> Refusal:
    context, path = error.get("ctx", {}), error["loc"]
    match error["type"]:
        case "value_error" if isinstance(refusal := context["error"], Refusal):
            # In rules a bare number is a rise, whereas the commands' sentence says that it sets the gauge.
            if refusal.key == "amount-unreadable":
                return Refusal("rule-amount-unreadable", **refusal.details)
            return refusal
        case "extra_forbidden" | "int_type" if len(path) > 1 and fold(str(path[-1])) in (
            RULESET_KEY,
            FORMAT_KEY,
        ):
            return Refusal("rule-heading-misplaced", text=str(path[-1]))
        case "extra_forbidden":
            heading = [RULESET_KEY, FORMAT_KEY] if len(path) == 1 else []
            return unknown("key", str(path[-1]), [*heading, *known_keys(model, path[:-1])])
        case "enum":
            choices = Trigger if path[-1] == "quand" else Situation
            return unknown("choice", str(error["input"]), [str(choice) for choice in choices])
        case "greater_than_equal":
            return Refusal("rule-too-low", low=context["ge"])
        case "less_than_equal":
            return Refusal("rule-too-high", high=context["le"])
        case "too_long":
            return Refusal("rule-list-too-long", most=context["max_length"])
        case kind:
            return Refusal(_WRONG_SHAPES.get(kind, "rule-value-unreadable"))
