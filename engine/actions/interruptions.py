"""`/mj interrompre`."""

from collections.abc import Sequence
from typing import Any

from engine.character import Activity, Character, Situation
from engine.durations import DAY
from engine.errors import Refusal
from engine.events import Event, Origin, fact
from engine.groups import Group
from engine.life import Life
from engine.play import Play
from engine.rests import go_back, on_watch_at


def interrupt(
    play: Play,
    targets: Sequence[Character],
    *,
    time_of_day: int | None = None,
    earliest: int,
    situation: Situation | None = None,
) -> Event:
    """Cut rests short and wake the collapsed, at `time_of_day` or else at the `earliest` clock here."""
    group = play.group(targets)
    clock = cut_clock(group, time_of_day, earliest)
    if clock < 0:
        raise Refusal("before-the-first-day", asked_hour=clock % DAY)
    if not any(_rests_past(life, clock) or _can_be_woken(life) for life in group.leaders):
        raise _why_nothing_happens(group.leaders, clock)

    def rouse(life: Life[Any]) -> None:
        if (rest := life.character.rest) and life.clock > clock:
            lost = life.clock - clock
            doing = Activity.WATCH if on_watch_at(life.character, clock) else rest.activity
            life.note("went-back", Origin.READING, activity=doing, back_clock=clock, lost_time=lost)
            go_back(life, clock)
            life.character.memory = None
        if _can_be_woken(life):
            life.wake()

    def face(life: Life[Any]) -> None:
        if situation:
            life.enter(situation)
            life.catch_breath()

    group.each(rouse)
    group.each(face)
    return fact("interrupt", at_hour=clock, to_clock=clock)


def cut_clock(group: Group, time_of_day: int | None, earliest: int) -> int:
    if time_of_day is None:
        return earliest
    present = [life for life in group.leaders if not life.character.absent] or group.leaders
    latest = max(life.clock for life in present)
    return latest - (latest - time_of_day) % DAY


def _rests_past(life: Life[Any], clock: int) -> bool:
    return life.character.rest is not None and life.clock > clock


def _can_be_woken(life: Life[Any]) -> bool:
    return life.sheet.collapsed and life.ruleset.can_wake(life)


def _why_nothing_happens(lives: Sequence[Life[Any]], clock: int) -> Refusal:
    if spent := [life for life in lives if life.sheet.collapsed]:
        return Refusal("too-spent-to-wake", name=spent[0].character.name)
    if any(life.character.rest for life in lives):
        return Refusal("rest-is-over", at_clock=clock)
    return Refusal("nobody-rests")
