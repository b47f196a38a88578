"""The journal, as a page or a CSV."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from bot.locales.catalogue import Catalogue, Language, catalogue
from bot.locales.markup import join
from bot.services.consult.history import PAGE, Page, SeenEntries
from bot.services.projection import SeenEntry
from bot.views import gauges, happenings
from bot.views.group import usual_span
from bot.views.messages import Attachment, Button, Message, Verb, card, custom_id
from bot.views.paging import BLANK, PAGE_LENGTH, length, page_buttons
from bot.views.reports import headline
from engine.events import Record

MOST_DETAILED = 3
MOST_MOVES = 8
LARGEST_CSV = 5 * 1024 * 1024
_FORMULA_STARTS = ("=", "+", "-", "@", "−")


def page(words: Catalogue, found: Page, packed: str) -> Message:
    entries = (_entry(words, seen, PAGE_LENGTH // PAGE - 3) for seen in found.seen_entries)
    text = f"\n{BLANK}\n".join(entries) or words.say("journal-empty")
    message = card(
        text, words.say("journal-title"), footer=words.say("journal-footer", page=found.number + 1)
    )
    message.buttons = page_buttons(words, found.number, found.has_more, Verb.JOURNAL_PAGE, packed)
    message.buttons.append(Button(words.say("button-csv"), custom_id(Verb.JOURNAL_CSV, packed)))
    return message


def spreadsheet(language: Language, seen_entries: SeenEntries) -> Message:
    """With a BOM and, in French, semicolons: what Excel expects of a file that it opens by a double click.

    `seen_entries` come latest first, so that a file too large to attach loses the oldest.
    """
    words = catalogue(language, markdown=False)
    parts, room = [], LARGEST_CSV
    for seen in seen_entries:
        part = _csv(words, _rows(words, seen))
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


def summary(words: Catalogue, seen: SeenEntry, *, named: bool = True) -> str:
    names = [seen.cast[record.who].name for record in seen.records]
    many = len(names) > MOST_DETAILED
    cast = words.say("journal-cast", count=len(names)) if many else join(map(words.literal, names), ", ")
    lock = "🔒" if seen.entry.secret else ""
    number = f"**{words.say('entry-number', number=seen.entry.number)}**"
    return join([number, join([lock, headline(words, seen)], " "), cast if named else ""])


def _entry(words: Catalogue, seen: SeenEntry, room: int) -> str:
    """As many of its lines as fit its share of the page."""
    entry = seen.entry
    moves = [(one, moved) for one in seen.records[:MOST_MOVES] if (moved := _moves(words, one))]
    head = summary(words, seen, named=len(moves) < len(seen.records) or len(moves) > MOST_DETAILED)
    when = words.clock(usual_span(seen.records)[1]) if seen.records else ""
    author = f"<@{entry.actor_id}>" if entry.actor_id else ""
    undone = words.say("journal-undone") if entry.undone_by else ""
    lines = [f"~~{head}~~" if undone else head, join([when, f"<t:{entry.at}:d>", author, undone])]
    more = happenings.reason(words, seen)
    more += [f"↳ {words.literal(seen.cast[one.who].name)} · {moved}" for one, moved in moves]
    if not entry.undoable:
        own = [event for one in seen.records[:MOST_DETAILED] for event in one.events]
        more += gauges.sentences(words, "event", [*own, *seen.events[:MOST_DETAILED]])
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


def _rows(words: Catalogue, seen: SeenEntry) -> Iterator[list[str]]:
    entry = seen.entry
    when = datetime.fromtimestamp(entry.at, UTC).strftime("%Y-%m-%d %H:%M")
    opening = [str(entry.number), when, headline(words, seen)]
    closing = [entry.reason or "", words.say("journal-undone") if entry.undone_by else ""]
    if not seen.records:
        told = join(gauges.sentences(words, "event", seen.events)).replace("**", "")
        yield [*opening, "", "", "", told, "", *closing]
    for record in seen.records:
        clocks = [words.clock(record.before.clock), words.clock(record.after.clock)]
        told = (
            _moves(words, record) if entry.undoable else join(gauges.sentences(words, "event", record.events))
        )
        state = [(told or _moves(words, record)).replace("**", ""), gauges.maluses(words, record.after)]
        yield [*opening, seen.cast[record.who].name, *clocks, *state, *closing]
