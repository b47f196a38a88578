"""The journal, as a page or a CSV, and the question that undo asks."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from bot.locales.catalogue import Catalogue, Language, catalogue
from bot.locales.markup import join
from bot.services.history import PAGE, Page, Stories
from bot.services.projection import Story
from bot.services.undo import Question
from bot.views import gauges, happenings
from bot.views.group import usual_span
from bot.views.messages import Attachment, Button, Message, Verb, card, custom_id
from bot.views.paging import BLANK, PAGE_LENGTH, length, overflowing, page_buttons, question
from bot.views.reports import headline
from engine.events import Record

MOST_DETAILED = 3
MOST_MOVES = 8
LARGEST_CSV = 5 * 1024 * 1024
_FORMULA_STARTS = ("=", "+", "-", "@", "−")


def page(words: Catalogue, found: Page, packed: str) -> Message:
    entries = (_entry(words, story, PAGE_LENGTH // PAGE - 3) for story in found.stories)
    text = f"\n{BLANK}\n".join(entries) or words.say("journal-empty")
    message = card(
        text, words.say("journal-title"), footer=words.say("journal-footer", page=found.number + 1)
    )
    message.buttons = page_buttons(words, found.number, found.has_more, Verb.JOURNAL_PAGE, packed)
    message.buttons.append(Button(words.say("button-csv"), custom_id(Verb.JOURNAL_CSV, packed)))
    return message


def spreadsheet(language: Language, stories: Stories) -> Message:
    """With a BOM and, in French, semicolons: what Excel expects of a file that it opens by a double click.

    `stories` come latest first, so that a file too large to attach loses the oldest.
    """
    words = catalogue(language, markdown=False)
    parts, room = [], LARGEST_CSV
    for story in stories:
        part = _csv(words, _rows(words, story))
        if (room := room - len(part)) < 0:
            break
        parts.append(part)
    header = codecs.BOM_UTF8 + _csv(words, [words.say("csv-header").split(",")])
    message = card(words.say("journal-downloaded", count=len(parts)))
    message.attachment = Attachment("journal.csv", b"".join([header, *reversed(parts)]))
    return message


def _csv(words: Catalogue, rows: Iterable[list[str]]) -> bytes:
    output = io.StringIO()
    as_text = ([f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell for cell in row] for row in rows)
    csv.writer(output, delimiter=words.say("csv-separator")).writerows(as_text)
    return output.getvalue().encode()


def undo_question(words: Catalogue, asked: Question, user_id: int) -> Message:
    def lines(words: Catalogue) -> list[str]:
        listed = [f"• {_summary(words, story)}" for story in asked.dependents]
        if asked.count > len(listed):
            listed.append(words.say("and-more", count=asked.count - len(listed)))
        intro = words.say("undo-question", count=asked.count)
        return [_summary(words, asked.target), "", intro, *listed, "", words.say("undo-instead")]

    confirm = custom_id(Verb.UNDO_ALL, user_id, asked.target.entry.number, asked.fingerprint)
    message = overflowing(words, lines, words.say("undo-title"))
    return question(words, message, {"button-undo-all": confirm}, grave=True)


def _summary(words: Catalogue, story: Story, *, named: bool = True) -> str:
    names = [story.cast[record.who].name for record in story.records]
    many = len(names) > MOST_DETAILED
    cast = words.say("journal-cast", count=len(names)) if many else join(map(words.literal, names), ", ")
    lock = "🔒" if story.entry.secret else ""
    number = f"**{words.say('entry-number', number=story.entry.number)}**"
    return join([number, join([lock, headline(words, story)], " "), cast if named else ""])


def _entry(words: Catalogue, story: Story, room: int) -> str:
    """As many of its lines as fit its share of the page."""
    entry = story.entry
    moves = [(one, moved) for one in story.records[:MOST_MOVES] if (moved := _moves(words, one))]
    head = _summary(words, story, named=len(moves) < len(story.records) or len(moves) > MOST_DETAILED)
    when = words.clock(usual_span(story.records)[1]) if story.records else ""
    author = f"<@{entry.actor_id}>" if entry.actor_id else ""
    undone = words.say("journal-undone") if entry.undone_by else ""
    lines = [f"~~{head}~~" if undone else head, join([when, f"<t:{entry.at}:d>", author, undone])]
    more = happenings.reason(words, story)
    more += [f"↳ {words.literal(story.cast[one.who].name)} · {moved}" for one, moved in moves]
    if not entry.undoable:
        own = [event for one in story.records[:MOST_DETAILED] for event in one.events]
        more += gauges.sentences(words, "event", [*own, *story.events[:MOST_DETAILED]])
    kept: list[str] = []
    for line in [*lines, *more]:
        if length("\n".join([*kept, line])) <= room:
            kept.append(line)
    return "\n".join(kept)


def _moves(words: Catalogue, record: Record) -> str:
    pairs = [(gauges.former(gauge, record.before), gauge) for gauge in record.after.gauges]
    moved = (
        f"{words.word(now.name)} {gauges.movement(words, was, now)}"
        for was, now in pairs
        if was.value != now.value
    )
    return join(moved, ", ")


def _rows(words: Catalogue, story: Story) -> Iterator[list[str]]:
    entry = story.entry
    when = datetime.fromtimestamp(entry.at, UTC).strftime("%Y-%m-%d %H:%M")
    opening = [str(entry.number), when, headline(words, story)]
    closing = [entry.reason or "", words.say("journal-undone") if entry.undone_by else ""]
    if not story.records:
        told = join(gauges.sentences(words, "event", story.events)).replace("**", "")
        yield [*opening, "", "", "", told, "", *closing]
    for record in story.records:
        clocks = [words.clock(record.before.clock), words.clock(record.after.clock)]
        told = (
            _moves(words, record) if entry.undoable else join(gauges.sentences(words, "event", record.events))
        )
        state = [(told or _moves(words, record)).replace("**", ""), gauges.maluses(words, record.after)]
        yield [*opening, story.cast[record.who].name, *clocks, *state, *closing]
