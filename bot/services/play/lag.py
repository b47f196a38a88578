"""Who is behind the others here, once an action is played."""

from collections.abc import Iterable

from bot.services.context import Table
from bot.services.decisions import Deed
from bot.services.projection import ABOUT, Party
from engine.character import Character
from engine.events import Event, fact

LAG = "lag"


def pace_setters(table: Table, characters: Iterable[Character]) -> list[Character]:
    """Hidden characters set no clock, nor do those who cannot play for want of a stat."""
    ruleset = table.ruleset
    required = {stat.key for stat in ruleset.stats if stat.required}
    return [
        one
        for one in characters
        if not one.hidden and required <= one.sheets.get(ruleset.key, {}).get("stats", {}).keys()
    ]


def explain(table: Table, deed: Deed) -> list[Event]:
    played = {one.id: one for one in deed.characters}
    after = [played.get(one.id, one) for one in table.characters]
    here = pace_setters(table, Party(after, table.caller.channel_id, secrets=False).present)
    latest = max((one.clock for one in here), default=0)
    behind = [one for one in here if one.clock < latest]
    if not behind or any(one.situation.stressful for one in behind):
        return []
    gap, headline = latest - min(one.clock for one in behind), deed.report.headline
    one_turn = headline.kind == "turn" and headline.number("count") == 1
    if not table.is_gm and one_turn and gap <= headline.number("length_time"):
        return []  # The usual wait for the GM's answer.
    events = [fact(LAG, **{ABOUT: [one.id for one in behind]}, gap_time=gap)]
    if (
        not table.is_gm
        and headline.kind == "fast"
        and any(one.id in played for one in here if one not in behind)
    ):
        events.insert(0, fact("fast-ahead"))
    return events
