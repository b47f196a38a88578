"""A gauge as a ruleset describes it to the rest of the program."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.errors import Refusal
from engine.events import Reading, Severity, Unit, Word
from engine.rules import GaugeNumbers


class Band(NamedTuple):
    threshold: int
    word: Word
    severity: Severity


@dataclass(frozen=True, eq=False)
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
        return bisect_right(self._thresholds, -value if self.falling else value)

    @cached_property
    def _thresholds(self) -> list[int]:
        return [-band.threshold if self.falling else band.threshold for band in self.bands]

    def read(self, value: int, level: int) -> Reading:
        return _read(self, value, level)


# Every action reads every gauge twice, and most have not moved since the last one.
@lru_cache(maxsize=2048)
def _read(gauge: Gauge, value: int, level: int) -> Reading:
    # A gauge whose first tier is only held off is not at rest either.
    rest_word = "" if gauge.level(value) else gauge.rest_word
    _, word, severity = gauge.bands[level - 1] if level else (0, rest_word, Severity.FINE)
    full = gauge.high if gauge.full is None else gauge.full
    quiet = gauge.minor and value == gauge.rest
    return Reading(gauge.key, gauge.name, value, gauge.unit, gauge.low, full, level, word, severity, quiet)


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
