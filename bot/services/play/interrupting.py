"""A GM's time wins over a rest: `/mj interrompre`, and the click that a report offers."""

from functools import partial

from bot.services import targets
from bot.services.consult import history
from bot.services.context import Context
from bot.services.decisions import Action, Played, record
from bot.services.play import chains, clicks, lag, playing
from bot.services.projection import ABOUT, Audience, SeenEntry
from bot.storage.snapshots import Writes
from engine.actions.interruptions import cut_clock
from engine.actions.interruptions import interrupt as cut_short
from engine.actions.turns import play_turns
from engine.character import Activity, Character, Situation
from engine.errors import Refusal
from engine.events import Event, Record, Value, fact
from engine.play import Play
from engine.rests import began_at

MOST_SEARCHED = 30


def interrupt(
    context: Context, selection: str | None, time_of_day: int | None, situation: Situation | None
) -> Played:
    chosen = targets.of_gm(context, selection)
    earliest = min(one.clock for one in lag.pace_setters(context, context.characters) or chosen)
    group = context.play().group(chosen)
    clock = cut_clock(group, time_of_day, earliest)
    for life in group.leaders:
        _check_not_up_since(context, life.character, clock)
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
    try:
        clicks.check_latest(context, seen.entry, seen.cast if replays else watched, "stale-rest")
    except Refusal:
        if replays and not seen.entry.undone_by:
            raise Refusal("stale-fight", number=seen.entry.number) from None
        raise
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


def _check_not_up_since(context: Context, character: Character, clock: int) -> None:
    """Refuse to leave out one who was resting at `clock`. Once they have lived on, only the journal knows."""
    if began_at(character) <= clock:
        return
    later: list[SeenEntry] = []
    for seen, own in _actions_on(context, character.id):
        returns = [one.number("back_clock") for one in own.events if one.kind == "went-back"]
        if seen.entry.policy.breaks_curves or min([own.after.clock, *returns]) <= clock:
            return
        if (rest := _rest_of(seen)) and own.before.clock <= clock:
            if changes := [one for one in later if _rest_of(one) is not rest]:
                raise _changed_by(character.name, changes[-1])
            return
        if seen.entry.kind != "interrupt" and (own.after.clock != own.before.clock or _moved(own)):
            later.append(seen)


def _rest_of(seen: SeenEntry) -> Activity | None:
    if seen.entry.kind == "sleep" or seen.headline.details.get("mode") == "asleep":
        return Activity.SLEEP
    return Activity.PAUSE if seen.entry.kind == "pause" else None


def _naming_the_action(context: Context, refused: Refusal) -> Refusal:
    for seen, own in _actions_on(context, refused.details["who"]):
        if seen.entry.policy.changes_rules or _moved(own):
            return _changed_by(refused.details["name"], seen)
    return refused


def _actions_on(context: Context, who: Value) -> list[tuple[SeenEntry, Record]]:
    """Those that still stand, the latest first, each with that character's part in it."""
    standing = [one for one in chains.window(context) if who in one.touched and not one.undone_by]
    found = history.seen_entries(context, standing[:MOST_SEARCHED], Audience.GMS)
    return [(seen, own) for seen in found for own in seen.records if own.who == who]


def _changed_by(name: Value, seen: SeenEntry) -> Refusal:
    entry = seen.entry
    return Refusal("rest-changed-by", name=name, number=entry.number, kind_word=f"@kind-{entry.kind}")


def _moved(record: Record) -> bool:
    return [one.value for one in record.before.gauges] != [one.value for one in record.after.gauges]
