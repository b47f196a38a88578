"""Stats, and the `caracs` option that sets them."""

import re
from dataclasses import dataclass

from engine.codes import parse_code, write_code
from engine.errors import Refusal
from engine.events import Word
from engine.text import fold, plain, tidy

_WORD = re.compile(r"[^\W\d_]+(?:[-_'’][^\W\d_]+)*")
_UNITS = re.compile(r"[dhjm]|mn|hrs?|mins?|minutes?|heures?|hours?|jours?|days?")
_PUNCTUATION = " ,;:="


@dataclass(frozen=True)
class Stat:
    key: str
    low: int
    high: int
    example: str
    is_code: bool = False
    required: bool = False

    @property
    def word(self) -> Word:
        return f"@{self.key}"

    def write(self, value: int) -> str:
        return write_code(value) if self.is_code else str(value)

    def parse(self, text: str) -> int:
        try:
            value = parse_code(text) if self.is_code else parse_whole(text)
        except Refusal:
            raise Refusal("stat-unreadable", stat_word=self.word, text=text, example=self.example) from None
        if not self.low <= value <= self.high:
            low, high = self.write(self.low), self.write(self.high)
            raise Refusal("stat-out-of-range", stat_word=self.word, text=text, low=low, high=high)
        return value


def parse_whole(text: str) -> int:
    if found := re.fullmatch(r"([0-9]{1,6})(?:[.,]0+)?", plain(text)):
        return int(found[1])
    raise Refusal("number-unreadable", text=text)


def split_pairs(text: str) -> list[tuple[str, str]]:
    """`PUI: 3D+2; fatigue 65` as (name, value) pairs. A leading value has an empty name."""
    typed = tidy(text)
    pairs: list[tuple[str, str]] = []
    name, position = "", 0
    for word in _WORD.finditer(typed):
        between = typed[position : word.start()]
        if _UNITS.fullmatch(fold(word[0])) and between.rstrip()[-1:].isdigit():
            continue
        if name and not between.strip():
            name = f"{name} {word[0]}"
        else:
            if name or between.strip(_PUNCTUATION):
                pairs.append((name, between.strip(_PUNCTUATION)))
            name = word[0]
        position = word.end()
    return [*pairs, (name, typed[position:].strip(_PUNCTUATION))]
