"""`/etat` and the board: characters as they stand."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import multimode

from bot.campaign import Options
from bot.locales.catalogue import Catalogue
from bot.locales.markup import join
from bot.services.consult.sheets import CharacterState, Overview
from bot.views import facts, forecasts, gauges, group
from bot.views.messages import COLOURS, Message, Verb, card
from bot.views.paging import paged, paginate
from engine.bags import lots
from engine.character import Character
from engine.durations import DAY
from engine.events import Severity, Status


def sheets(words: Catalogue, found: Sequence[CharacterState], packed: str, page: int = 0) -> Message:
    alone = len(found) == 1
    blocks = ["\n".join(_sheet(words, sheet, alone)) for sheet in found]
    title = _name(words, found[0].character) if alone else words.say("sheets-title")
    colour = COLOURS[max(sheet.status.severity for sheet in found)]
    return paged(words, paginate(blocks), page, (Verb.SHEETS_PAGE, packed), title=title, colour=colour)


def board(words: Catalogue, overview: Overview, page: int = 0) -> Message:
    scenes: dict[int, list[tuple[Character, Status]]] = defaultdict(list)
    for character, status in overview.rows:
        scenes[character.scene or 0].append((character, status))
    blocks: list[str] = [] if scenes else [words.say("board-empty")]
    for scene, rows in sorted(scenes.items()):
        clock = _shared_clock(rows)
        caption = [words.say("in-scene", channel=scene) if scene else "", f"🕒 {words.clock(clock)}"]
        shown = [_board_row(words, overview.options, *row, clock) for row in rows]
        blocks += ["", *group.table(words, shown, caption)]
    if stash := lots(overview.options.stash):
        blocks += ["", words.say("board-stash", item_few=stash)]
    title = _board_title(words, overview.options)
    worst = max((status.severity for one, status in overview.rows if not one.absent), default=Severity.FINE)
    footer = words.say("board-footer")
    return paged(
        words, paginate(blocks), page, (Verb.BOARD_PAGE,), title=title, colour=COLOURS[worst], footer=footer
    )


def closed_board(words: Catalogue, options: Options) -> Message:
    return card(words.say("board-closed"), _board_title(words, options))


def _board_title(words: Catalogue, options: Options) -> str:
    return join([words.say("board-title"), words.literal(options.name or "")])


def _shared_clock(rows: Sequence[tuple[Character, Status]]) -> int:
    """The one that most of those present have, else the earliest."""
    clocks = [status.clock for one, status in rows if not one.absent] or [status.clock for _, status in rows]
    return min(multimode(clocks))


def _board_row(
    words: Catalogue, options: Options, character: Character, status: Status, clock: int
) -> group.Row:
    described = options.rules.gauges(options.rules.open_sheet(character))
    others = [
        gauges.named(words, gauge, gauge, gauges.tier_held(words, gauge))
        for gauge in status.gauges[1:]
        if gauge.level or gauge.value != described[gauge.key].rest
    ]
    same_day = status.clock // DAY == clock // DAY
    own_time = f"🕒 {words.time_of_day(status.clock) if same_day else words.clock(status.clock)}"
    apart = own_time if status.clock != clock else ""
    tags = [*facts.tags(words, status), words.say("tag-absent") if character.absent else apart]
    tier = gauges.tier_held(words, status.gauges[0]) if status.gauges and not status.collapsed else ""
    return group.Row(
        character.name, status, status, tags, others, tier, gauges.sentences(words, "below", status.notes)
    )


def _name(words: Catalogue, character: Character) -> str:
    return ("🔒 " if character.hidden else "") + words.literal(character.name)


def _sheet(words: Catalogue, sheet: CharacterState, alone: bool) -> list[str]:
    character, status = sheet.character, sheet.status
    heading = [
        f"🕒 {words.clock(status.clock)}",
        words.say("played-by", player_users=[character.owner]) if character.owner else words.say("npc"),
        words.say("tag-absent") if character.absent else "",
        words.say("in-scene", channel=character.scene) if character.scene else "",
    ]
    stats = join(gauges.sentences(words, "line", sheet.stats))
    declared = forecasts.lines(words, sheet.ruleset, sheet.coming)
    coming = [f"• {line}" for line in (*gauges.sentences(words, "forecast", sheet.forecast), *declared)]
    body = [*_gauge_lines(words, status), *([stats] if stats else []), *facts.in_full(words, status)]
    lines = [join(heading), "", *body, *(["", words.say("coming"), *coming] if coming else [])]
    return lines if alone else ["", f"__**{_name(words, character)}**__", *filter(None, lines)]


def _gauge_lines(words: Catalogue, status: Status) -> list[str]:
    """Every gauge, then the malus. A word such as « En forme » is not for one who has collapsed."""
    lines = []
    for gauge in status.gauges:
        word = gauges.tier(words, gauge) if gauge.level or not status.collapsed else ""
        if not gauge.quiet:
            lines.append(gauges.line(words, gauge, gauge, f"*{word}*" if word else ""))
    if not lines:
        return gauges.verdict(words, status) if status.maluses else []
    return [*lines, "", *gauges.verdict(words, status)]
