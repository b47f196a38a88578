"""The pinned message that follows the table."""

from dataclasses import replace
from typing import NamedTuple

from bot.campaign import Board
from bot.services.campaign import notices
from bot.services.consult.sheets import Overview, overview
from bot.services.context import Table
from bot.services.decisions import Deed, record
from bot.services.scheduling import refresh_board
from bot.storage import campaigns, characters, jobs
from bot.storage.database import Connection
from bot.storage.jobs import Job, JobKind
from engine.events import fact


class Refresh(NamedTuple):
    board: Board
    overview: Overview


async def look(table: Table) -> Overview:
    return overview(table.campaign.options, table.characters)


async def draft(table: Table) -> tuple[Overview, int]:
    """What to post, and the last entry that it shows."""
    table.require_gm()
    return await look(table), table.campaign.last_entry


async def adopt(table: Table, board: Board, shown_entry: int) -> Board | None:
    """Follow a message that has just been posted. Returns the board that it replaces."""
    table.require_gm()
    former = table.campaign.board
    await jobs.cancel(table.connection, table.campaign.id, JobKind.BOARD)
    await campaigns.set_board(table.connection, table.campaign.id, board)
    table.campaign = replace(table.campaign, board=board)
    if table.campaign.last_entry != shown_entry + 1:
        await refresh_board(table)
    await record(table, Deed.remark(fact("board")))
    return former


async def due(connection: Connection, job: Job) -> Refresh | None:
    campaign = await campaigns.get(connection, job.campaign_id)
    if campaign is None or campaign.board is None:
        return None
    return Refresh(campaign.board, overview(campaign.options, await characters.load(connection, campaign.id)))


async def stop(connection: Connection, job: Job, board: Board, notice: str) -> None:
    campaign = await campaigns.get(connection, job.campaign_id)
    if campaign and campaign.board == board:
        await campaigns.set_board(connection, campaign.id, None)
        await notices.leave(connection, campaign.id, notice)
        await jobs.cancel(connection, campaign.id, JobKind.BOARD)
