"""The commands and buttons that only read."""

import asyncio

from bot.commands.registry import button, command
from bot.commands.request import Request
from bot.services.consult import consulting, history
from bot.services.projection import Audience
from bot.views import chart, journal, reports, sheets, why
from bot.views.help import guide
from bot.views.messages import Message, Reply, Verb
from engine.errors import Refusal


@command("etat")
async def state(request: Request, personnages: str | None = None) -> Reply:
    return Reply(private=await _sheets(request, consulting.Typed(personnages), 0))


@button(Verb.SHEETS_PAGE)
async def state_page(request: Request, packed: str, page: str) -> Reply:
    return Reply(update=await _sheets(request, consulting.Packed(packed), int(page)))


@command("courbe")
async def curves(request: Request, personnages: str | None = None) -> Reply:
    found = await request.look(consulting.past, personnages, chart.MOST_CHARACTERS)
    return Reply(private=await asyncio.to_thread(chart.chart, request.words, *found))


@command("journal")
async def read_journal(request: Request, personnages: str | None = None) -> Reply:
    found, packed = await request.look(consulting.journal_page, consulting.Typed(personnages), 0)
    return Reply(private=await asyncio.to_thread(journal.page, request.words, found, packed))


@button(Verb.JOURNAL_PAGE)
async def journal_page(request: Request, packed: str, page: str) -> Reply:
    found, _ = await request.look(consulting.journal_page, consulting.Packed(packed), max(0, int(page)))
    return Reply(update=await asyncio.to_thread(journal.page, request.words, found, packed))


@button(Verb.JOURNAL_CSV)
async def journal_file(request: Request, packed: str) -> Reply:
    seen_entries = await request.look(consulting.whole_journal, consulting.Packed(packed))
    return Reply(private=await asyncio.to_thread(journal.spreadsheet, request.words.language, seen_entries))


@button(Verb.WHY)
async def explain(request: Request, entry: str) -> Reply:
    return Reply(private=await _explanation(request, entry, 0))


@button(Verb.WHY_PAGE)
async def explanation_page(request: Request, entry: str, page: str) -> Reply:
    return Reply(update=await _explanation(request, entry, int(page)))


@button(Verb.REPORT_PAGE)
async def report_page(request: Request, entry: str, audience: str, page: str) -> Reply:
    seen = await request.look(history.seen, int(entry), Audience(audience))
    return Reply(update=await asyncio.to_thread(reports.report, request.words, seen, int(page)))


@command("aide")
async def help_(request: Request) -> Reply:
    try:
        ruleset, is_gm = await request.look(consulting.role)
    except Refusal as refused:
        if refused.key != "no-campaign":
            raise
        return Reply(
            private=guide(await request.local_words(), None, is_gm=False, is_admin=request.caller.is_admin)
        )
    return Reply(private=guide(request.words, ruleset, is_gm=is_gm, is_admin=request.caller.is_admin))


async def _sheets(request: Request, choice: consulting.Choice, page: int) -> Message:
    found, packed = await request.look(consulting.sheets, choice)
    return await asyncio.to_thread(sheets.sheets, request.words, found, packed, page)


async def _explanation(request: Request, entry: str, page: int) -> Message:
    seen = await request.look(history.seen, int(entry))
    return await asyncio.to_thread(why.explain, request.words, seen, request.caller.user_id, page)
