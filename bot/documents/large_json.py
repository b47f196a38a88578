"""JSON of any size, read and written in parts.

A parser builds twenty times the size of a hostile text, and other threads wait for the whole of each call
to it. So a value is first only located, which builds nothing, and a large one is then built part by part.
"""

import re
import sys
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from itertools import islice
from typing import Any

from pydantic_core import from_json

PART = 64 * 1024
"""Bytes read in one call. No string may be longer."""
DEEPEST = 24
MOST_ITEMS = 100_000
"""Of one array or object."""
_BATCH = 16
_STRING = rb'"(?:[^"\\]++|\\.)*+"'
_SCALAR = re.compile(_STRING + rb"|[-+.\w]{1,100}")
_SPACE = re.compile(rb"[ \t\r\n]{0,%d}" % PART)


class TooLarge(ValueError):
    """More than any document of the bot's holds."""


class Room:
    """The bytes of memory that may still be taken."""

    def __init__(self, size: int = sys.maxsize) -> None:
        self.left = size

    def take(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise TooLarge


class Span:
    """A value that is not built yet. Any method raises `ValueError` if the text is not JSON."""

    def __init__(self, text: bytes | bytearray, start: int) -> None:
        self._text, self._start = text, _skip_space(text, start)
        self._end = _end_of(text, self._start)

    @classmethod
    def whole(cls, text: bytes | bytearray, start: int = 0) -> "Span":
        span = cls(text, start)
        if _skip_space(text, span._end) != len(text):
            raise ValueError("more than one value")
        return span

    @property
    def size(self) -> int:
        return self._end - self._start

    @property
    def is_array(self) -> bool:
        return self._text.startswith(b"[", self._start)

    def items(self) -> Iterator["Span"]:
        return self._children(b"[", b",", b"]")

    def members(self) -> Iterator[tuple[str, "Span"]]:
        children = self._children(b"{", b":,", b"}")
        for key, value in zip(children, children, strict=True):
            if not self._text.startswith(b'"', key._start):
                raise ValueError("a key is not a string")
            yield key.build(), value

    def build(self, most_bytes: int = sys.maxsize) -> Any:
        """`most_bytes` of memory, give or take a part."""
        return self._parse() if self.size <= PART else self._assemble(Room(most_bytes), set())

    def _parse(self) -> Any:
        return from_json(self._text[self._start : self._end])

    def _assemble(self, room: Room, counted: set[int]) -> Any:
        if self.size <= PART:
            value = self._parse()
            room.take(weight(value, counted))
            return value
        if self.is_array:
            return [one._assemble(room, counted) for one in self.items()]
        found = {}
        for key, one in self.members():
            room.take(weight(key, counted))
            found[key] = one._assemble(room, counted)
        return found

    def _children(self, opening: bytes, separators: bytes, closing: bytes) -> Iterator["Span"]:
        text, position = self._text, self._start
        if not (text.startswith(opening, position) and text.startswith(closing, self._end - 1)):
            raise ValueError("another type of value")
        if _skip_space(text, position + 1) == self._end - 1:
            return
        for count in range(MOST_ITEMS):
            child = Span(text, position + 1)
            yield child
            position = _skip_space(text, child._end)
            if position == self._end - 1:
                return
            if text[position] != separators[count % len(separators)]:
                raise ValueError("a separator is missing")
        raise TooLarge


def weight(value: Any, counted: set[int]) -> int:
    """The memory of JSON values, or of models. Strings are often shared: `counted` has the ids met so far."""
    total, waiting = 0, [value]
    for one in waiting:
        kind = type(one)
        if kind is list or kind is tuple:
            waiting += one
        elif kind is dict:
            waiting += one
            waiting += one.values()
        elif kind is str:
            if id(one) in counted:
                continue
            counted.add(id(one))
            # Its place in `counted`, and the UTF-8 copy that pydantic leaves in it.
            total += 100 + (0 if one.isascii() else sys.getsizeof(one))
        elif one is None or kind is bool or (kind is int and 0 <= one <= 256):
            continue
        elif hasattr(one, "__dict__") and not isinstance(one, Enum):
            waiting.append(vars(one))
        total += sys.getsizeof(one) + 16
    return total + 8


def dump_in_parts(value: Any, dump: Callable[[Any], bytes], comma: bytes = b",") -> Iterator[bytes]:
    """Joined, they are `dump(value)`. Only the outer arrays are taken apart, as far as a report's events."""

    def parts(value: Any, depth: int) -> Iterator[bytes]:
        if not depth or not isinstance(value, list | tuple):
            yield dump(value)
            return
        yield b"["
        if len(value) > _BATCH:
            items = iter(value)
            for index, batch in enumerate(iter(lambda: list(islice(items, _BATCH)), [])):
                yield (comma if index else b"") + dump(batch)[1:-1]
        else:
            for index, one in enumerate(value):
                yield comma if index else b""
                yield from parts(one, depth - 1)
        yield b"]"

    return parts(value, 5)


def _skip_space(text: bytes | bytearray, position: int) -> int:
    while (found := _SPACE.match(text, position)) and found.end() > position:
        position = found.end()
    return position


def _end_of(text: bytes | bytearray, position: int) -> int:
    if not text.startswith((b"[", b"{"), position):
        if found := _SCALAR.match(text, position, position + PART):
            return found.end()
        raise ValueError("not a value")
    depth, position = 1, position + 1
    while depth:
        # It stops at a closing bracket, or before a value that is too deep or goes past this part.
        found = _balanced(DEEPEST - depth).match(text, position, position + PART)
        end = found.end() if found else position
        sign = text[end : end + 1]
        if sign and sign in b"[]{}":
            depth += 1 if sign in b"[{" else -1
            end += 1
        if end == position or depth > DEEPEST:
            raise ValueError("unfinished, or too deep")
        position = end
    return position


@cache
def _balanced(depth: int) -> re.Pattern[bytes]:
    """Any text whose brackets, outside strings, all close within `depth` levels."""
    plain = rb'[^"\[\]{}]++|' + _STRING
    pattern = rb"(?:%s)*+" % plain
    for _ in range(depth):
        pattern = rb"(?:%s|[\[{]%s[\]}])*+" % (plain, pattern)
    return re.compile(pattern)
