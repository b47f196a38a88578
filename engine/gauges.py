"""A gauge as a ruleset describes it to the rest of the program."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.errors import Refusal
from engine.events import Reading, Severity, Unit, Word
from engine.rules import GaugeNumbers


class Band(NamedTuple):
    threshold: int
    word: Word
    severity: Severity


@dataclass(frozen=True, slots=True)
class Gauge:
    key: str
    name: Word
    high: int
    unit: Unit = Unit.POINTS
    low: int = 0
    rest: int = 0
    full: int | None = None
    """Where its bar ends, if not at `high`; 0 for no bar."""
    bands: Sequence[Band] = ()
    falling: bool = False
    rest_word: Word = ""
    minor: bool = False
    """Shown only when it is not at rest."""

    def clamp(self, value: int) -> int:
        return max(self.low, min(self.high, value))

    def check(self, value: int) -> int:
        if self.low <= value <= self.high:
            return value
        if self.unit is Unit.MINUTES:
            raise Refusal("gauge-time-out-of-range", gauge_word=self.name, high_time=self.high)
        raise Refusal("gauge-out-of-range", gauge_word=self.name, value=value, low=self.low, high=self.high)

    def level(self, value: int) -> int:
        """How many bands `value` has reached."""
        if self.falling:
            return sum(value <= band.threshold for band in self.bands)
        return sum(value >= band.threshold for band in self.bands)

    def read(self, value: int, level: int) -> Reading:
        # A gauge whose first tier is only held off is not at rest either.
        rest_word = "" if self.level(value) else self.rest_word
        _, word, severity = self.bands[level - 1] if level else (0, rest_word, Severity.FINE)
        full = self.high if self.full is None else self.full
        quiet = self.minor and value == self.rest
        return Reading(self.key, self.name, value, self.unit, self.low, full, level, word, severity, quiet)


def grade(rank: int, count: int) -> Severity:
    """Spread `count` tiers from mild to severe; `rank` starts at 0."""
    return Severity(min(1 + rank * 3 // max(count, 3), Severity.SEVERE))


def describe(key: str, numbers: GaugeNumbers) -> Gauge:
    ordinary = sum(not tier.flagged for tier in numbers.tiers)
    bands = [
        Band(tier.threshold, tier.word, Severity.CRITICAL if tier.flagged else grade(rank, ordinary))
        for rank, tier in enumerate(numbers.tiers)
    ]
    name = numbers.name or key.capitalize()
    return Gauge(
        key, name, numbers.high, low=numbers.low, rest=numbers.rest, bands=bands, falling=numbers.falling
    )
