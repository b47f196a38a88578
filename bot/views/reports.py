"""The report of an action: one message, for one character or a group.

An action that has a `brief-` sentence in the catalogue shows that instead of gauges.
"""

from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup, join
from bot.services.decisions import Outcome
from bot.services.projection import Audience, SeenEntry
from bot.views import gauges, group, happenings
from bot.views.messages import COLOURS, NEUTRAL, Message, Reply, Verb
from bot.views.paging import BLANK, PAGE_LENGTH, length, paged, paginate
from bot.views.report_buttons import report_buttons
from engine.durations import DAY
from engine.events import Record

MOST_TABLE_EVENTS = 22


def outcome(words: Catalogue, result: Outcome) -> Reply:
    public, private = (report(words, one) if one else None for one in (result.public, result.private))
    return Reply(public, private)


def report(words: Catalogue, seen: SeenEntry, page: int = 0) -> Message:
    brief = words.event("brief", seen.headline)
    if brief is not None:
        blocks = _brief(words, seen, brief)
    elif len(seen.records) == 1 and not seen.is_aside:
        blocks = _single(words, seen, seen.records[0])
    else:
        blocks = group.report_lines(words, seen) if seen.records else []
    closing = _closing(words, seen)
    pages = [
        join([text, closing], f"\n{BLANK}\n") for text in paginate(blocks, PAGE_LENGTH - length(closing))
    ]
    worst = max((record.after.severity for record in seen.records), default=None)
    message = paged(
        words,
        pages,
        page,
        (Verb.REPORT_PAGE, seen.entry.interaction_id, seen.audience),
        title=_title(words, seen),
        colour=NEUTRAL if worst is None or brief is not None else COLOURS[worst],
        footer=_footer(words, seen),
    )
    message.buttons[:0] = report_buttons(words, seen)
    return message


def headline(words: Catalogue, seen: SeenEntry) -> Markup:
    return words.event("title", seen.headline) or words.literal(seen.headline.kind)


def _title(words: Catalogue, seen: SeenEntry) -> str:
    name = words.literal(seen.cast[seen.records[0].who].name) if len(seen.records) == 1 else ""
    title = join([name, headline(words, seen)])
    return f"🔒 {title}" if seen.audience is Audience.BEHIND_SCREEN else title


def _footer(words: Catalogue, seen: SeenEntry) -> str:
    number = words.say("entry-number", number=seen.entry.number)
    if not seen.records:
        return number
    start, end = group.usual_span(seen.records)
    when: str = words.clock(start)
    if end != start:
        when += " → " + (words.time_of_day(end) if end // DAY == start // DAY else words.clock(end))
    return join([when[:1].upper() + when[1:], number])


def _closing(words: Catalogue, seen: SeenEntry) -> str:
    """What concerns the whole table closes every page."""
    lines = gauges.sentences(words, "event", seen.events[:MOST_TABLE_EVENTS])
    text = paginate(lines, PAGE_LENGTH // 2)[0]
    more = len(seen.events) - MOST_TABLE_EVENTS
    return join([text, words.say("and-more", count=more) if more > 0 else ""], "\n")


def _brief(words: Catalogue, seen: SeenEntry, sentence: str) -> list[str]:
    if len(seen.records) == 1:
        return [sentence, *happenings.of_one(words, seen.records[0])]
    told = happenings.of_all(words, seen) or [(one, "") for one in seen.records]
    return [sentence, *happenings.by_sentence(words, seen, told)]


def _single(words: Catalogue, seen: SeenEntry, record: Record) -> list[str]:
    identity = happenings.identity(words, seen, record)
    sheet = gauges.sheet_lines(words, record.before, record.after)
    happened = [*happenings.rolls(words, record), *happenings.of_one(words, record)]
    rest = [*happened, *gauges.state_lines(words, record.after), *happenings.reason(words, seen)]
    return [*([join(identity), ""] if identity else []), *sheet, *(["", *rest] if rest else [])]
