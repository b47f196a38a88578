"""`/dormir`."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from engine import durations
from engine.character import Activity, Character, Situation
from engine.durations import HOUR
from engine.errors import Refusal
from engine.events import Event, fact
from engine.groups import Group
from engine.life import Life
from engine.mechanism import rests
from engine.play import Play
from engine.rests import keep_watch
from engine.rulesets.extras import RestBonus
from engine.stretch import Stretch, note_lone_laggard, opened_at, start_of
from engine.workload import check_span

LONGEST_SLEEP = 72 * HOUR


def sleep(
    play: Play,
    targets: Sequence[Character],
    *,
    length: int | None = None,
    until: int | None = None,
    bonus: int | None = None,
    guards: Sequence[Character] = (),
) -> Event:
    if length is not None and until is not None:
        raise Refusal("length-and-until")
    check_bonus(play, Activity.SLEEP, bonus)
    group = play.group(targets)
    refuse_player_in_danger(play, group)
    for guard in guards:
        group.check_guard(guard)
    for life in group.members:
        life.enter(Situation.NORMAL)
    start = start_of(group.leaders, Activity.SLEEP)
    if until is not None:
        length = durations.until(start, until)
    elif length is None:
        length = min(_night_ends_at(group, guards, amends=bool(guards or bonus)) - start, LONGEST_SLEEP)
    night = Stretch(start, start + durations.check_duration(length, high=LONGEST_SLEEP))
    check_span(group.leaders, night, Activity.SLEEP, shortest=len(guards))
    if len(guards) > night.length:
        raise Refusal("watches-too-short")
    watches = list(zip(guards, night.split(len(guards)), strict=True)) if guards else []
    note_lone_laggard(group.leaders, night, Activity.SLEEP)

    def own_watches(life: Life[Any]) -> list[Stretch]:
        return [watch for guard, watch in watches if guard.id == life.character.id]

    group.each(lambda life: keep_watch(life, night, own_watches(life), bonus or 0))
    return night.frame(fact("sleep", length_time=night.length))


def check_bonus(play: Play, rest: Activity, bonus: int | None) -> None:
    if bonus is None:
        return
    if not isinstance(play.ruleset, RestBonus):
        raise Refusal("option-not-in-rules", option="bonus")
    low, high = play.ruleset.bonus_bounds(rest)
    if not low <= bonus <= high:
        raise Refusal("option-out-of-range", option="bonus", low=low, high=high)


def refuse_player_in_danger(play: Play, group: Group) -> None:
    for life in () if play.by_gm else group.leaders:
        if life.character.situation.stressful:
            raise Refusal(
                "in-danger", name=life.character.name, situation_word=f"@{life.character.situation}"
            )


def _night_ends_at(group: Group, guards: Sequence[Character], *, amends: bool) -> int:
    """When all are rested. Watches or a bonus may also be for a night that the players have slept in full."""
    shares = Counter(guard.id for guard in guards)
    ends = [
        life.clock + need + rests.lost_to_watches(life, Fraction(shares[life.character.id], len(guards) or 1))
        for life in group.leaders
        if (need := life.sleep_needed())
    ]
    if amends and not ends:
        ends = [life.clock for life in group.leaders if opened_at(life, Activity.SLEEP) is not None]
    if not ends:
        raise Refusal("no-sleep-needed")
    return max(ends)
