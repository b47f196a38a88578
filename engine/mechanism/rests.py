"""Declared rests: how far a character is into each."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Any

from engine.character import Activity, Progress
from engine.declared.things import Resting, RestNumbers
from engine.declared.values import RESTS
from engine.durations import LONGEST
from engine.events import Event, fact
from engine.state import State

_ACTIVITIES = {Resting.SLEEP: Activity.SLEEP, Resting.PAUSE: Activity.PAUSE}
_FRESH = Progress()


def horizon(state: State[Any], activity: Activity) -> int:
    return min(
        (_minutes_alike(rest, progress, activity) for _, rest, progress in _each(state)), default=LONGEST
    )


def pass_time(state: State[Any], minutes: int, activity: Activity) -> list[str]:
    """Returns the rests that this step finishes."""
    finished = []
    for key, rest, progress in _each(state):
        if activity is Activity.ELLIPSE:
            progress = Progress(skipped=progress.skipped + minutes, wait=max(0, progress.wait - minutes))
            is_over = progress.skipped >= rest.skipped
        else:
            progress = _advanced(rest, progress, minutes, activity)
            is_over = progress.done >= rest.length + progress.added
        if is_over:
            finished.append(key)
            progress = Progress(wait=0 if activity is Activity.ELLIPSE else rest.wait)
        state.sheet.rests[key] = progress
    return finished


def sleep_left(state: State[Any]) -> int | None:
    """Until the night's rest is finished, its wait included. `None` if the rules have none."""
    if not (night := _night(state)):
        return None
    rest, progress = night
    return progress.wait + _left(rest, progress)


def slept_through(state: State[Any]) -> bool:
    """The sleep under way has finished the night's rest."""
    if not (night := _night(state)):
        return False
    rest, progress = night
    return bool(state.sheet.slept > rest.wait - progress.wait + progress.done)


def lost_to_watches(state: State[Any], share: Fraction) -> int:
    """How much longer a night must be for one who watches that `share` of it to finish their rest."""
    if share >= 1 or not (night := _night(state)):
        return 0
    rest, progress = night
    left = _left(rest, progress)
    return max(0, ceil((left - max(0, rest.watch - progress.watched)) / (1 - share)) - left)


def notes(state: State[Any]) -> Iterator[Event]:
    for key, rest, progress in _each(state):
        name = state.ruleset.label(RESTS, key)
        # Sleeping on begins another, which is no news beside the end of this one.
        is_open = progress.done and not any(
            one.kind == "rest-finished" and one.details["rest_word"] == name for one in state.events
        )
        if is_open and rest.by is Resting.SLEEP:
            yield fact("rest-open", rest_word=name, left_time=_left(rest, progress))
        elif is_open:
            yield fact("pause-open", rest_word=name, left_time=_left(rest, progress))
        elif progress.wait and progress.wait < rest.wait:
            yield fact("rest-waits", rest_word=name, wait_time=progress.wait)


def _night(state: State[Any]) -> tuple[RestNumbers, Progress] | None:
    """The first rest by sleep: the one that a bare `/dormir` is for."""
    return next(((rest, progress) for _, rest, progress in _each(state) if rest.by is Resting.SLEEP), None)


def _each(state: State[Any]) -> list[tuple[str, RestNumbers, Progress]]:
    return [
        (key, rest, state.sheet.rests.get(key, _FRESH)) for key, rest in state.ruleset.numbers.rests.items()
    ]


def _left(rest: RestNumbers, progress: Progress) -> int:
    return max(1, rest.length + progress.added - progress.done)


def _minutes_alike(rest: RestNumbers, progress: Progress, activity: Activity) -> int:
    if activity is Activity.ELLIPSE:
        return max(1, rest.skipped - progress.skipped)
    if progress.wait:
        return progress.wait
    if activity is _ACTIVITIES[rest.by]:
        return _left(rest, progress)
    if activity is Activity.WATCH and progress.watched < rest.watch:
        return min(_left(rest, progress), rest.watch - progress.watched)
    return LONGEST


def _advanced(rest: RestNumbers, was: Progress, minutes: int, activity: Activity) -> Progress:
    if was.wait:
        return Progress(wait=was.wait - minutes)
    if activity is _ACTIVITIES[rest.by]:
        return was.model_copy(update={"done": was.done + minutes, "is_broken": False, "skipped": 0})
    if activity is Activity.WATCH and rest.by is Resting.SLEEP:
        counted = minutes if was.watched < rest.watch else 0
        return was.model_copy(
            update={
                "done": was.done + counted,
                "watched": was.watched + counted,
                "is_broken": False,
                "skipped": 0,
            }
        )
    if not was.done or was.broken_for + minutes > rest.tolerance:
        return _FRESH
    added = was.added + (0 if was.is_broken else rest.cost)
    return was.model_copy(update={"broken_for": was.broken_for + minutes, "added": added, "is_broken": True})
