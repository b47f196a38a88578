"""A party split across threads."""

from bot.services import targets
from bot.services.context import Table
from bot.services.decisions import Deed, Outcome, record
from bot.services.play import lag
from engine.errors import Refusal
from engine.events import fact


async def open_scene(table: Table, selection: str) -> Outcome:
    table.require_gm()
    thread = table.caller.channel_id
    if thread == table.campaign.channel_id:
        raise Refusal("scene-needs-thread")
    play = table.play()
    for character in targets.to_act_on(table, selection, even_absent=True):
        play.life(character).character.scene = thread
    return await record(table, Deed.of(play, fact("scene-open", channel=str(thread))))


async def close_scene(table: Table, selection: str | None) -> Outcome:
    """Names recall characters from anywhere, as when their thread is gone."""
    table.require_gm()
    chosen = table.party.here if selection is None else targets.to_act_on(table, selection, even_absent=True)
    away = [one for one in chosen if one.scene]
    if not away:
        raise Refusal("no-scene")
    play = table.play()
    for character in away:
        play.life(character).character.scene = None
    deed = Deed.of(play, fact("scene-close"))
    if not all(one.hidden for one in away):
        deed.report.events.extend(lag.explain(table, deed))
    return await record(table, deed)
