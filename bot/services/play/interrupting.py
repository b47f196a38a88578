"""A GM's time wins over a rest: `/mj interrompre`, and the click that a report offers."""

from functools import partial

from bot.services import targets
from bot.services.consult import history
from bot.services.context import Context
from bot.services.decisions import Action, Played, record
from bot.services.play import chains, clicks, lag, playing
from bot.services.projection import ABOUT, Audience
from bot.storage.snapshots import Writes
from engine.actions.interruptions import interrupt as cut_short
from engine.actions.turns import play_turns
from engine.character import Character, Situation
from engine.errors import Refusal
from engine.events import Event, Record, fact
from engine.play import Play

MOST_SEARCHED = 30


def interrupt(
    context: Context, selection: str | None, time_of_day: int | None, situation: Situation | None
) -> Played:
    chosen = targets.of_gm(context, selection)
    earliest = min(one.clock for one in lag.pace_setters(context, context.characters) or chosen)
    try:
        return playing.run(
            context,
            chosen,
            partial(cut_short, time_of_day=time_of_day, earliest=earliest, situation=situation),
        )
    except Refusal as refused:
        raise (_naming_the_action(context, refused) if refused.key == "rest-changed" else refused) from None


def as_offered(context: Context, interaction_id: int) -> Played:
    context.require_gm()
    seen = history.seen(context, interaction_id, Audience.GMS)
    offer = next((one for one in seen.events if one.kind in lag.RESTS), None)
    if offer is None:
        raise Refusal("report-gone")
    watched = [*(one.who for one in seen.records if not one.hidden), *offer.numbers(ABOUT)]
    replays = offer.kind == lag.CAUGHT_RESTING
    clicks.check_latest(context, seen.entry, seen.cast if replays else watched, "stale-rest")
    step = partial(cut_short, earliest=offer.number("cut_clock"))
    if not replays:
        return playing.run(context, [context.by_id[one] for one in offer.numbers(ABOUT)], step)

    was, play = chains.before(context, {chains.STORY: [seen.entry.number]}).characters, context.play()
    step(play, [was[one] for one in offer.numbers(ABOUT)])
    headline = _play_again(play, list(was.values()), offer)
    action = Action.of(play, seen.headline._replace(details=seen.headline.details | headline.details))
    action.report.events.append(fact("played-again", number=seen.entry.number))
    replaced = {seen.entry.number: context.campaign.last_entry + 1}
    return record(context, action, Writes(context.campaign, undone=replaced))


def _play_again(play: Play, cast: list[Character], offer: Event) -> Event:
    typed = {
        name: offer.number(name) if name in offer.details else None for name in ("count", "length", "until")
    }
    situation = Situation(str(offer.details["situation"])) if "situation" in offer.details else None
    return play_turns(play, cast, **typed, situation=situation)


def _naming_the_action(context: Context, refused: Refusal) -> Refusal:
    who = refused.details["who"]
    later = [one for one in chains.window(context) if who in one.touched and not one.undone_by][
        :MOST_SEARCHED
    ]
    for seen in history.seen_entries(context, later, Audience.GMS):
        if seen.entry.policy.changes_rules or any(one.who == who and _moved(one) for one in seen.records):
            number, kind = seen.entry.number, f"@kind-{seen.entry.kind}"
            return Refusal("rest-changed-by", name=refused.details["name"], number=number, kind_word=kind)
    return refused


def _moved(record: Record) -> bool:
    return [one.value for one in record.before.gauges] != [one.value for one in record.after.gauges]
