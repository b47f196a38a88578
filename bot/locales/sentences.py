"""A language's Fluent messages, each parsed when it is first said."""

import re
from collections.abc import Iterable
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

# Fluent cuts a placeable at 1,000 characters, against hostile catalogues. A full bag is longer.
resolver.MAX_PART_LENGTH = 100_000

_ENTRY = re.compile(r"^(-?[A-Za-z][\w-]*) *=.*(?:\n(?![A-Za-z#-]).*)*", re.MULTILINE)
"""A message or a term, up to the next one or to a comment."""
_REFERENCE = re.compile(r"\{ *(-?[A-Za-z][\w-]*) *\}")


class Sentences:
    """A process says few of them, and a syntax tree takes several times the room of its text."""

    def __init__(self, language: str, sources: Iterable[str]) -> None:
        self._texts = {entry[1]: entry[0] for source in sources for entry in _ENTRY.finditer(source)}
        self._bundle = FluentBundle([language], use_isolating=False, functions={"SIGN": _sign})
        self._parsed: set[str] = set()

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def format(self, key: str, details: dict[str, str | int]) -> tuple[str, list[Exception]]:
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, details)
        return str(text), errors

    def _parse(self, key: str) -> None:
        if key in self._texts and key not in self._parsed:
            for other in _REFERENCE.findall(self._texts[key]):
                self._parse(other)
            self._bundle.add_resource(FluentParser(with_spans=False).parse(self._texts[key]))
            self._parsed.add(key)


def _sign(signed: object) -> Any:
    """Lets a sentence choose its words by the sign of a `_signed` detail."""
    return "plus" if str(signed).startswith("+") else "minus"
