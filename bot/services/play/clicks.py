"""A report's buttons that play. Each is checked under the lock, so nothing is played twice."""

from collections.abc import Iterable

from bot.campaign import Entry
from bot.services.consult import history
from bot.services.context import Table
from bot.services.decisions import Outcome
from bot.services.play import playing
from bot.services.projection import Audience
from bot.storage import journal
from engine.actions.turns import play_turns
from engine.errors import Refusal


async def next_turn(table: Table, interaction_id: int) -> Outcome:
    table.require_gm()
    seen = await history.seen(table, interaction_id, Audience.GMS)
    whole_table = seen.headline.number(playing.WHOLE_TABLE) and not seen.entry.secret
    former = list(seen.cast.values())
    cast = table.party.present if whole_table else [one for one in former if not (one.deleted or one.absent)]
    if not cast:
        raise Refusal("stale-turn")
    # Those about to play are watched too: whoever is here by now, this click makes the next one stale.
    behind_screen = all(one.hidden for one in cast)
    watched = [one.id for one in (*former, *cast) if behind_screen or not one.hidden]
    await _check_latest(table, seen.entry, watched, "stale-turn", answers_turns=True)
    if whole_table:
        return await playing.turn(table, None)
    return await playing.run(table, cast, play_turns, quick=True)


async def catch_up(table: Table, interaction_id: int, *, asleep: bool) -> Outcome:
    table.require_gm()
    seen = await history.seen(table, interaction_id, Audience.PLAYERS)
    watched = [*seen.cast, *(one.id for one in table.public.here)]
    await _check_latest(table, seen.entry, watched, "stale-lag")
    return await playing.catch_up(table, None, asleep=asleep)


async def _check_latest(
    table: Table, entry: Entry, watched: Iterable[int], refusal: str, *, answers_turns: bool = False
) -> None:
    """A report is the latest until an action that still stands touches one of the `watched`.

    With `answers_turns`, players' own turns don't count: they are the posts that the GM's click answers.
    """
    window = await journal.undo_window(table.connection, table.campaign.id)
    later = [one for one in window if one.number > entry.number and not one.undone_by]
    if answers_turns:
        later = [one for one in later if one.by_gm or one.kind != "turn"]
    touched = {character for one in later for character in one.touched}
    if entry.undone_by or entry not in window or not touched.isdisjoint(watched):
        raise Refusal(refusal)
