"""The report of an action: one message, for one character or a group.

The catalogue decides what is shown: an event appears here if it has an `event-` sentence, and an action
that has a `brief-` sentence shows that instead of gauges.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import discord

from bot.locales.catalogue import Catalogue
from bot.locales.markup import Markup, join
from bot.services.lag import LAG
from bot.services.projection import Audience, Story
from bot.services.recording import Outcome
from bot.views import gauges
from bot.views.messages import COLOURS, NEUTRAL, Button, Message, Reply, Verb, custom_id
from bot.views.paging import BLANK, PAGE_LENGTH, length, paged, paginate
from engine.durations import DAY
from engine.events import Event, Record, Severity

MOST_OF_A_KIND = 3
MOST_DICE = 12
MOST_DICE_IN_A_ROW = 4
MOST_TABLE_EVENTS = 22
NAMES_PER_LINE = 12
_ABOUT_OWNERS = ("create", "edit", "roster")


def outcome(words: Catalogue, result: Outcome) -> Reply:
    public = report(words, result.public) if result.public else None
    private = report(words, result.private, playable=not public) if result.private else None
    return Reply(public, private)


def report(words: Catalogue, story: Story, page: int = 0, *, playable: bool = True) -> Message:
    alone = len(story.records) == 1
    brief = words.event("brief", story.headline)
    if brief is not None:
        blocks = _brief(words, story, brief)
    else:
        blocks = _single(words, story, story.records[0]) if alone else _group(words, story)
    # What concerns the whole table closes every page.
    closing = paginate(gauges.sentences(words, "event", story.events[:MOST_TABLE_EVENTS]), PAGE_LENGTH // 2)[
        0
    ]
    if len(story.events) > MOST_TABLE_EVENTS:
        closing += "\n" + words.say("and-more", count=len(story.events) - MOST_TABLE_EVENTS)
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
    message.buttons[:0] = _buttons(words, story, playable)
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
    start, end = _usual_span(story.records)
    when: str = words.clock(start)
    if end != start:
        when += " → " + (words.time_of_day(end) if end // DAY == start // DAY else words.clock(end))
    return join([when[:1].upper() + when[1:], number])


def _usual_span(records: Sequence[Record]) -> tuple[int, int]:
    moved = [one for one in records if one.after.clock != one.before.clock] or records
    end = Counter(one.after.clock for one in moved).most_common(1)[0][0]
    return min(one.before.clock for one in moved if one.after.clock == end), end


def _buttons(words: Catalogue, story: Story, playable: bool) -> list[Button]:
    entry = story.entry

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
        return [sentence, *_told_of_one(words, story.records[0])]
    told = _told_of_all(words, story)
    silent = [] if told else [(one, "") for one in story.records]
    return [sentence, *_by_sentence(words, story, told + silent)]


def _single(words: Catalogue, story: Story, record: Record) -> list[str]:
    extras = _extras(words, story, record)
    sheet = gauges.sheet_lines(words, record.before, record.after)
    happened = [*_rolls(words, record), *_told_of_one(words, record)]
    rest = [*happened, *gauges.state_lines(words, record.after), *_reason(words, story)]
    return [*([join(extras), ""] if extras else []), *sheet, *(["", *rest] if rest else [])]


def _group(words: Catalogue, story: Story) -> list[str]:
    if not story.records:
        return []
    records = sorted(story.records, key=lambda one: not one.after.collapsed)
    alerts = [(one, text) for one in records for text in _alerts(words, one)]
    told = _told_of_all(words, story)
    told += [
        (one, text) for one in story.records for text in gauges.sentences(words, "alert", one.after.notes)
    ]
    _, usual_clock = _usual_span(story.records)
    rows = []
    for record in story.records:
        extras = [*_extras(words, story, record), _dice_tag(words, record)]
        if record.after.clock != usual_clock:
            extras.append(words.clock(record.after.clock))
        rows.append(gauges.row(words, story.cast[record.who].name, record.before, record.after, extras))
    main = next(
        (f"__{words.word(one.after.gauges[0].name)}__" for one in story.records if one.after.gauges), ""
    )
    first = _by_sentence(words, story, alerts)
    last = [*_by_sentence(words, story, [one for one in told if one not in alerts]), *_reason(words, story)]
    return [*first, *([""] if first else []), main, *rows, *(["", *last] if last else [])]


def _alerts(words: Catalogue, record: Record) -> list[str]:
    """Collapses, then changes of tier."""
    alerts = gauges.sentences(words, "event", [one for one in record.events if one.kind == "collapse"][-1:])
    for gauge in record.after.gauges:
        was = gauges.former(gauge, record.before)
        felled = alerts and gauge is record.after.gauges[0] and gauge.severity is Severity.CRITICAL
        if gauge.level != was.level and not felled:
            key = "tier-up" if gauge.level > was.level else "tier-down"
            alerts.append(words.say(key, gauge_word=gauge.name, tier_word=gauge.tier or "@no-tier"))
    return alerts


def _by_sentence(words: Catalogue, story: Story, told: Iterable[tuple[Record, str]]) -> list[str]:
    """One line for all those of whom the same thing is said."""
    names: dict[str, list[str]] = defaultdict(list)
    for record, text in told:
        names[text].append(f"**{words.literal(story.cast[record.who].name)}**")
    return [
        join([join([sign, ", ".join(listed[start : start + NAMES_PER_LINE])], " "), rest])
        for text, listed in names.items()
        for sign, _, rest in [text.partition(" ")]
        for start in range(0, len(listed), NAMES_PER_LINE)
    ]


def _happenings(words: Catalogue, record: Record, most: int) -> tuple[list[tuple[int, str]], int]:
    """When and what, with only the last rolls of each kind, and how many are left to Pourquoi ?."""
    left = Counter(event.kind for event in record.events)
    lines: dict[str, int] = {}
    skipped = 0
    for event in record.events:
        left[event.kind] -= 1
        if "dice" in event.details and left[event.kind] >= most:
            skipped += words.has(f"event-{event.kind}")
        elif text := words.event("event", event):
            lines.setdefault(text, event.at)
    return [(at, text) for text, at in lines.items()], skipped


def _told_of_one(words: Catalogue, record: Record) -> list[str]:
    lines, skipped = _happenings(words, record, MOST_OF_A_KIND)
    return [*([words.say("earlier-rolls", count=skipped)] if skipped else []), *(text for _, text in lines)]


def _told_of_all(words: Catalogue, story: Story) -> list[tuple[Record, str]]:
    """In the order of game time."""
    told = [(at, one, text) for one in story.records for at, text in _happenings(words, one, 1)[0]]
    return [(one, text) for _, one, text in sorted(told, key=lambda line: line[0])]


def _rolled(record: Record) -> list[Event]:
    return [event for event in record.events if event.kind == "shift" and "dice" in event.details]


def _faces(events: Iterable[Event]) -> Markup:
    faces = [str(face) for event in events for face in event.numbers("dice")]
    return join(faces if len(faces) <= MOST_DICE else [*faces[:MOST_DICE], "…"], ", ")


def _rolls(words: Catalogue, record: Record) -> list[str]:
    lines = []
    for gauge in record.after.gauges:
        if events := [event for event in _rolled(record) if event.details.get("gauge") == gauge.key]:
            change = words.change(sum(event.number("delta") for event in events), gauge.unit)
            count = sum(len(event.numbers("dice")) for event in events)
            lines.append(
                words.say("rolled", gauge_word=gauge.name, change=change, count=count, faces=_faces(events))
            )
    return list(lines)


def _dice_tag(words: Catalogue, record: Record) -> str:
    events = _rolled(record)
    count = sum(len(event.numbers("dice")) for event in events)
    faces = _faces(events) if count <= MOST_DICE_IN_A_ROW else words.say("tag-many-dice", count=count)
    return f"🎲 {faces}".replace(" ", "\u00a0") if count else ""


def _extras(words: Catalogue, story: Story, record: Record) -> list[str]:
    character = story.cast[record.who]
    if story.entry.kind == "undo" and character.deleted:
        return [words.say("tag-deleted")]
    if story.entry.kind not in _ABOUT_OWNERS:
        return []
    owner = words.say("played-by", player_users=[character.owner]) if character.owner else words.say("npc")
    return [owner, *gauges.sentences(words, "tag", record.events)]


def _reason(words: Catalogue, story: Story) -> list[str]:
    return [words.say("reason", reason=story.entry.reason)] if story.entry.reason else []
