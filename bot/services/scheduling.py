"""The board refreshes and reminders that an action calls for, written in its transaction."""

from collections.abc import Iterable, Sequence

from bot.campaign import OPTIONS, Entry
from bot.services.context import Table
from bot.storage import jobs
from bot.storage.jobs import Job, JobKind
from engine.character import Character

BOARD_DELAY_SECONDS = 3


async def after(table: Table, entry: Entry, changed: Sequence[Character]) -> None:
    # An edit of the board would tell players that something hidden has happened.
    if OPTIONS in entry.touched or any(
        not (one.hidden and table.by_id.get(one.id, one).hidden) for one in changed
    ):
        await refresh_board(table)
    if delay := table.campaign.options.reminder:
        # A post that is owed follows its character into a scene, and out of it.
        moved = [one for one in changed if one.scene != table.by_id.get(one.id, one).scene]
        await _remind_where(table, changed if entry.kind == "turn" and entry.by_gm else moved, delay)


async def refresh_board(table: Table) -> None:
    if board := table.campaign.board:
        due_at = table.caller.now + BOARD_DELAY_SECONDS
        job = Job(table.campaign.id, JobKind.BOARD, board.channel_id, table.campaign.last_entry, due_at)
        await jobs.schedule(table.connection, job)


async def restart_reminders(table: Table, delay: int | None) -> None:
    """For when the campaign's delay changes."""
    await jobs.cancel(table.connection, table.campaign.id, JobKind.REMINDER)
    if delay:
        await _remind_where(table, table.public.all, delay)


async def _remind_where(table: Table, cast: Iterable[Character], delay: int) -> None:
    campaign, due_at = table.campaign, table.caller.now + delay * 60
    for place in {one.scene or campaign.channel_id for one in cast if not one.hidden}:
        await jobs.schedule(
            table.connection, Job(campaign.id, JobKind.REMINDER, place, campaign.last_entry, due_at)
        )
