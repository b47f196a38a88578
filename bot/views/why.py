"""Pourquoi ?: every die, sum and malus of a report, from its stored events alone."""

from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup, join
from bot.services.projection import Story
from bot.views import gauges
from bot.views.messages import Message, Verb
from bot.views.paging import paged, paginate
from bot.views.reports import headline
from engine.events import Event, Malus, Origin, Record


def explain(words: Catalogue, story: Story, page: int = 0) -> Message:
    lines = [line for event in story.events if event.origin and (line := _event(words, event))]
    if not story.records:
        lines = [line for event in story.events if (line := _event(words, event))]
    for record in story.records:
        lines += ["", *_character(words, story.cast[record.who].name, record)]
    title = words.say("why-title", number=story.entry.number, action=headline(words, story))
    turn = (Verb.WHY_PAGE, story.entry.interaction_id)
    return paged(words, paginate(lines), page, turn, title=title, footer=words.say("origins"))


def sourced(words: Catalogue, text: str, origin: Origin | None) -> str:
    return f"{text} *({words.say(f'origin-{origin}')})*" if origin else text


def malus_lines(words: Catalogue, maluses: list[Malus]) -> list[str]:
    """A line for each tier that gives any."""
    by_source: dict[tuple[str, str, Origin], list[str]] = {}
    for malus in maluses:
        shown = words.malus(malus.target, malus.amount, malus.unit)
        by_source.setdefault((malus.source, malus.tier, malus.origin), []).append(shown)
    lines = []
    for (source, tier, origin), amounts in by_source.items():
        label = join([words.word(source), words.word(tier)], ", ")
        lines.append(
            "• " + sourced(words, words.say("labelled", label=label, value=join(amounts, ", ")), origin)
        )
    return lines


def _character(words: Catalogue, name: str, record: Record) -> list[str]:
    events = [
        _shift(words, one, record) if one.kind == "shift" else _event(words, one) for one in record.events
    ]
    lines = [line for line in events if line] or [words.say("why-nothing")]
    lines += gauges.sentences(words, "why", record.after.notes)
    total = gauges.maluses(words, record.after)
    verdict = words.say("malus-line", maluses_listed=total) if total else words.say("no-malus")
    return [
        f"__**{words.literal(name)}**__\n{lines[0]}",
        *lines[1:],
        verdict,
        *malus_lines(words, record.after.maluses),
    ]


def _event(words: Catalogue, event: Event) -> str:
    text = words.event("why", event) or words.event("event", event)
    return "• " + sourced(words, text, event.origin) if text else ""


def _shift(words: Catalogue, event: Event, record: Record) -> str:
    gauge = next((one for one in record.after.gauges if one.key == event.details.get("gauge")), None)
    key = f"cause-{event.details.get('cause')}"
    if gauge is None or not words.has(key):
        return ""
    cause: str = words.fill(key, event.details)
    if "step" in event.details:
        faces = words.say("why-faces", dice=event.numbers("dice")) if "dice" in event.details else ""
        repeats = f"× {event.number('repeats')}" if event.number("repeats") > 1 else ""
        step = words.literal(str(event.details["step"]).replace("-", "−"))
        cause = f"{cause}, {join([step, faces, repeats], ' ')}"
    change, value = (
        words.change(event.number("delta"), gauge.unit),
        words.quantity(event.number("value"), gauge.unit),
    )
    text = words.say("why-shift", gauge_word=gauge.name, change=change, value=value, cause=Markup(cause))
    return "• " + sourced(words, text, event.origin)
