"""`/pause`."""

from collections.abc import Sequence
from typing import Any

from engine import durations
from engine.actions.sleep import check_bonus
from engine.character import Activity, Character
from engine.durations import DAY
from engine.errors import Refusal
from engine.events import Event, Origin, fact
from engine.life import Life
from engine.play import Play
from engine.rules import Trigger
from engine.stretch import Stretch, living, note_lone_laggard, opened_at, start_of

LONGEST_PAUSE = DAY


def pause(
    play: Play, targets: Sequence[Character], *, length: int | None = None, bonus: int | None = None
) -> Event:
    ruleset = play.ruleset
    check_bonus(bonus, ruleset.pause_bonus)
    group = play.group(targets)
    resting = [life for life in group.leaders if ruleset.may_pause(life)]
    if not resting:
        first = group.leaders[0].character
        raise Refusal("in-danger", name=first.name, situation_word=f"@{first.situation}")
    start = start_of(resting, Activity.PAUSE)
    if length is None:
        ends = [life.clock + due for life in resting if (due := ruleset.rest_due(life))]
        length = min(max(ends) - start, LONGEST_PAUSE) if ends else ruleset.numbers.times.pause
    stretch = Stretch(start, start + durations.check_duration(length, ruleset.shortest_pause, LONGEST_PAUSE))
    if all(opened_at(life, Activity.PAUSE) is None for life in resting):
        ruleset.check_pause([life for life in resting if life.clock < stretch.end])
    note_lone_laggard(resting, stretch, Activity.PAUSE)

    def rest(life: Life[Any]) -> None:
        if not ruleset.may_pause(life):
            life.note("no-pause-in-danger", Origin.READING)
            life.character.memory = None if play.by_gm else life.character.memory
            return
        with living(life, stretch, Activity.PAUSE):
            recovers = life.clock < stretch.end and not life.sheet.collapsed and ruleset.begin_pause(life)
            life.live_until(stretch.end, Activity.PAUSE)
            if recovers:
                ruleset.end_pause(life, bonus or 0)
                life.fire(Trigger.PAUSE)
            elif bonus:
                life.note("bonus-unused", Origin.READING)

    group.each(rest)
    return stretch.frame(fact("pause", length_time=stretch.length))
