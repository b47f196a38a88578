"""A report's buttons that play. Each is checked against the snapshot, so nothing is played twice."""

from collections.abc import Iterable

from bot.campaign import Entry
from bot.services.consult import history
from bot.services.context import Context
from bot.services.decisions import Played
from bot.services.play import playing
from bot.services.projection import Audience
from engine.actions.turns import play_turns
from engine.errors import Refusal


def next_turn(context: Context, interaction_id: int) -> Played:
    context.require_gm()
    seen = history.seen(context, interaction_id, Audience.GMS)
    whole_table = seen.headline.number(playing.WHOLE_TABLE) and not seen.entry.secret
    former = list(seen.cast.values())
    cast = (
        context.party.present if whole_table else [one for one in former if not (one.deleted or one.absent)]
    )
    if not cast:
        raise Refusal("stale-turn")
    # Those about to play are watched too: whoever is here by now, this click makes the next one stale.
    behind_screen = all(one.hidden for one in cast)
    watched = [one.id for one in (*former, *cast) if behind_screen or not one.hidden]
    check_latest(context, seen.entry, watched, "stale-turn", answers_turns=True)
    return playing.turn(context, None) if whole_table else playing.run(context, cast, play_turns)


def catch_up(context: Context, interaction_id: int, *, asleep: bool) -> Played:
    context.require_gm()
    seen = history.seen(context, interaction_id, Audience.PLAYERS)
    check_latest(context, seen.entry, [*seen.cast, *(one.id for one in context.public.here)], "stale-lag")
    return playing.catch_up(context, None, asleep=asleep)


def check_latest(
    context: Context, entry: Entry, watched: Iterable[int], refusal: str, *, answers_turns: bool = False
) -> None:
    """A report is the latest until an action that still stands touches one of the `watched`.

    With `answers_turns`, players' own turns don't count: they are the posts that the GM's click answers.
    """
    later = history.since(context, entry)
    if later is None or entry.undone_by:
        raise Refusal(refusal)
    later = [one for one in later if one.undoable and not (one.undone_by or one.policy.offstage)]
    if answers_turns:
        later = [
            one for one in later if (one.by_gm or not one.policy.is_turn) and not one.policy.is_bookkeeping
        ]
    if not {character for one in later for character in one.touched}.isdisjoint(watched):
        raise Refusal(refusal)
