"""Game time, in whole minutes, as people type it."""

import re
from fractions import Fraction

from engine.errors import Refusal
from engine.text import plain

HOUR = 60
DAY = 24 * HOUR
LONGEST = 60 * DAY

_NUMBER = r"[0-9]{1,15}(?:[.,][0-9]{1,4})?"
_WITH_UNITS = re.compile(
    rf"(?:(?P<days>{_NUMBER}) ?(?:jours?|j|days?|d) ?)?"
    rf"(?:(?P<hours>{_NUMBER}) ?(?:heures?|hours?|hrs?|h) ?(?:(?P<past>[0-5]?[0-9])$)?)?"
    rf"(?:(?P<minutes>{_NUMBER}) ?(?:minutes?|mins?|mn|m))?"
)
_FRACTION_THEN_MORE = re.compile(r"[.,][0-9]+[^0-9]+[0-9]")
_WITH_COLON = re.compile(r"([0-9]{1,6}) ?: ?([0-5][0-9])")
_TIME_OF_DAY = re.compile(r"([0-9]{1,2}) ?(?:(?:heures?|h|:) ?([0-5][0-9])?)? ?(am|pm)?")
_NAMED_TIMES = {"midi": 12 * HOUR, "noon": 12 * HOUR, "minuit": 0, "midnight": 0}


def parse_duration(text: str, *, needs_unit: bool = False) -> int:
    """A bare number is hours, unless `needs_unit`."""
    typed = plain(text)
    if re.fullmatch(_NUMBER, typed):
        if needs_unit:
            raise Refusal("duration-needs-unit", text=typed)
        typed += "h"
    if colon := _WITH_COLON.fullmatch(typed):
        return int(colon[1]) * HOUR + int(colon[2])
    if typed and not _FRACTION_THEN_MORE.search(typed) and (found := _WITH_UNITS.fullmatch(typed)):
        sizes = {"days": DAY, "hours": HOUR, "past": 1, "minutes": 1}
        total = sum(Fraction((found[part] or "0").replace(",", ".")) * size for part, size in sizes.items())
        if total == int(total):
            return int(total)
    raise Refusal("duration-unreadable", text=text)


def check_duration(minutes: int, low: int = 1, high: int = LONGEST) -> int:
    if not low <= minutes <= high:
        raise Refusal("duration-out-of-range", low_time=low, high_time=high)
    return minutes


def write_duration(minutes: int) -> str:
    """The spelling of files, which `parse_duration` reads back."""
    hours, rest = divmod(minutes, HOUR)
    if not hours:
        return f"{rest}min"
    return f"{hours}h{rest:02}" if rest else f"{hours}h"


def parse_time_of_day(text: str) -> int:
    typed = plain(text)
    if typed in _NAMED_TIMES:
        return _NAMED_TIMES[typed]
    if found := _TIME_OF_DAY.fullmatch(typed):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12:
            return (hour % 12 + (12 if half == "pm" else 0)) * HOUR + minute
        if not half and hour * HOUR + minute <= DAY:
            return (hour * HOUR + minute) % DAY
    raise Refusal("time-unreadable", text=text)


def until(start: int, time_of_day: int) -> int:
    """Minutes from `start` to the first such time of day after it."""
    return (time_of_day - start) % DAY or DAY
