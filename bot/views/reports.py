"""The report of an action: one message, for one character or a group.

An action that has a `brief-` sentence in the catalogue shows that instead of gauges.
"""

import discord

from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup, join
from bot.services.lag import LAG
from bot.services.projection import Audience, Story
from bot.services.recording import Outcome
from bot.views import gauges, group, happenings
from bot.views.messages import COLOURS, NEUTRAL, Button, Message, Reply, Verb, custom_id
from bot.views.paging import BLANK, PAGE_LENGTH, length, paged, paginate
from engine.durations import DAY
from engine.events import Record

MOST_TABLE_EVENTS = 22


def outcome(words: Catalogue, result: Outcome) -> Reply:
    public, private = (report(words, one) if one else None for one in (result.public, result.private))
    return Reply(public, private)


def report(words: Catalogue, story: Story, page: int = 0) -> Message:
    brief = words.event("brief", story.headline)
    if brief is not None:
        blocks = _brief(words, story, brief)
    elif len(story.records) == 1 and not _is_aside(story):
        blocks = _single(words, story, story.records[0])
    else:
        blocks = group.report_lines(words, story) if story.records else []
    closing = _closing(words, story)
    pages = [
        join([text, closing], f"\n{BLANK}\n") for text in paginate(blocks, PAGE_LENGTH - length(closing))
    ]
    worst = max((record.after.severity for record in story.records), default=None)
    message = paged(
        words,
        pages,
        page,
        (Verb.REPORT_PAGE, story.entry.interaction_id, story.audience),
        title=_title(words, story),
        colour=NEUTRAL if worst is None or brief is not None else COLOURS[worst],
        footer=_footer(words, story),
    )
    message.buttons[:0] = _buttons(words, story)
    return message


def headline(words: Catalogue, story: Story) -> Markup:
    return words.event("title", story.headline) or words.literal(story.headline.kind)


def _title(words: Catalogue, story: Story) -> str:
    name = words.literal(story.cast[story.records[0].who].name) if len(story.records) == 1 else ""
    title = join([name, headline(words, story)])
    return f"🔒 {title}" if story.audience is Audience.BEHIND_SCREEN else title


def _footer(words: Catalogue, story: Story) -> str:
    number = words.say("entry-number", number=story.entry.number)
    if not story.records:
        return number
    start, end = group.usual_span(story.records)
    when: str = words.clock(start)
    if end != start:
        when += " → " + (words.time_of_day(end) if end // DAY == start // DAY else words.clock(end))
    return join([when[:1].upper() + when[1:], number])


def _is_aside(story: Story) -> bool:
    """The hidden part of a public report, which already has the buttons that play."""
    return story.audience is Audience.BEHIND_SCREEN and not story.entry.secret


def _closing(words: Catalogue, story: Story) -> str:
    """What concerns the whole table closes every page."""
    lines = gauges.sentences(words, "event", story.events[:MOST_TABLE_EVENTS])
    text = paginate(lines, PAGE_LENGTH // 2)[0]
    more = len(story.events) - MOST_TABLE_EVENTS
    return join([text, words.say("and-more", count=more) if more > 0 else ""], "\n")


def _buttons(words: Catalogue, story: Story) -> list[Button]:
    entry, playable = story.entry, not _is_aside(story)

    def button(
        verb: Verb, row: int = 0, style: discord.ButtonStyle = discord.ButtonStyle.secondary
    ) -> Button:
        return Button(words.say(f"button-{verb}"), custom_id(verb, entry.interaction_id), style, row)

    buttons = [button(Verb.WHY)] if story.records or entry.rolled else []
    if entry.undoable and playable:
        buttons.append(button(Verb.UNDO))
    if entry.kind == "turn" and entry.by_gm and playable:
        buttons.append(button(Verb.NEXT, style=discord.ButtonStyle.primary))
    if any(event.kind == LAG for event in story.events):
        buttons += [button(Verb.AWAKE, 1), button(Verb.ASLEEP, 1)]
    return buttons


def _brief(words: Catalogue, story: Story, sentence: str) -> list[str]:
    if len(story.records) == 1:
        return [sentence, *happenings.of_one(words, story.records[0])]
    told = happenings.of_all(words, story) or [(one, "") for one in story.records]
    return [sentence, *happenings.by_sentence(words, story, told)]


def _single(words: Catalogue, story: Story, record: Record) -> list[str]:
    identity = happenings.identity(words, story, record)
    sheet = gauges.sheet_lines(words, record.before, record.after)
    happened = [*happenings.rolls(words, record), *happenings.of_one(words, record)]
    rest = [*happened, *gauges.state_lines(words, record.after), *happenings.reason(words, story)]
    return [*([join(identity), ""] if identity else []), *sheet, *(["", *rest] if rest else [])]
