"""The calls in the source that name a sentence."""

import ast
from functools import cache
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Use(NamedTuple):
    key: str
    details: set[str] | None
    """None where `**` hides some."""
    place: str


def uses(*functions, argument=0):
    """Each key spelled out as that argument of a call to one of these functions or methods."""
    found = [
        Use(key, _details(call), f"{path}:{call.lineno}")
        for path, call in _calls()
        if _name(call.func) in functions and len(call.args) > argument
        for key in _literals(call.args[argument])
    ]
    assert found, f"Nothing calls {functions} with a key any more"
    return found


@cache
def _calls():
    return [
        (path.relative_to(ROOT), node)
        for package in ("bot", "engine")
        for path in sorted((ROOT / package).rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
    ]


def _name(function):
    return getattr(function, "attr", None) or getattr(function, "id", None)


def _literals(node):
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _details(call):
    names = {keyword.arg for keyword in call.keywords}
    return None if None in names else names
