"""The steps from one version of a document to the next. They are never edited once released."""

from typing import Any


def character_from_1(values: dict[str, Any]) -> dict[str, Any]:
    """Version 1 did not say why a fast began: with no supplies left, it is for want of them."""
    ran_out = values.get("supplies") == 0 and values.get("food") == "aucune"
    return values | {"ran_out": ["nourriture"]} if ran_out else values
