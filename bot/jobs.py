"""Running the jobs that transactions leave behind: board refreshes and reminders."""

import asyncio
import logging
from functools import partial

import discord

from bot.commands.delivery import UNREACHABLE
from bot.locales.catalogue import catalogue
from bot.services.campaign import board, notices, reminders
from bot.storage import jobs
from bot.storage.database import Database
from bot.storage.jobs import Job, JobKind
from bot.views import sheets
from bot.views.reminders import reminder
from bot.views.sending import to_edit, to_send
from engine.errors import Refusal

log = logging.getLogger(__name__)
RETRY_SECONDS = 60
ARCHIVED_THREAD = 50083
AT_ONCE = 10


class Jobs:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database

    async def run_due(self, now: int) -> None:
        """Only for the servers that this process has, so that each job has one worker."""
        due = await self._database.read(partial(jobs.due, now=now))
        mine = [
            job
            for guild_id, job in due
            if (guild := self._client.get_guild(guild_id)) and not guild.unavailable
        ]
        for start in range(0, len(mine), AT_ONCE):
            await asyncio.gather(*(self._run(job, now) for job in mine[start : start + AT_ONCE]))

    async def _run(self, job: Job, now: int) -> None:
        try:
            await (self._refresh_board(job) if job.kind == JobKind.BOARD else self._remind(job))
        except Exception as error:
            expected = isinstance(error, (*UNREACHABLE, Refusal))
            level = logging.WARNING if expected else logging.ERROR
            log.log(
                level,
                "Job %s of campaign %s is put off: %s",
                job.kind,
                job.campaign_id,
                type(error).__name__,
                exc_info=not expected,
            )
            await self._database.write(partial(jobs.postpone, job=job, due_at=now + RETRY_SECONDS))

    async def _refresh_board(self, job: Job) -> None:
        if refresh := await self._database.read(partial(board.due, job=job)):
            message = await asyncio.to_thread(
                sheets.board, catalogue(refresh.overview.options.language), refresh.overview
            )
            channel = self._client.get_partial_messageable(refresh.board.channel_id)
            try:
                await channel.get_partial_message(refresh.board.message_id).edit(**to_edit(message))
            except discord.HTTPException as error:
                notice = f"notice-board-{_lasting_cause(error)}"
                await self._database.write(partial(board.stop, job=job, board=refresh.board, notice=notice))
        await self._database.write(partial(jobs.finish, job=job))

    async def _remind(self, job: Job) -> None:
        due = await self._database.read(partial(reminders.due, job=job))
        if due is None:
            await self._database.write(partial(jobs.finish, job=job))
            return
        channel = self._client.get_partial_messageable(job.channel_id)
        try:
            # Discord drops a message whose nonce it has just seen: a crash before the write repeats no ping.
            await channel.send(
                **to_send(reminder(due)),
                nonce=f"{job.campaign_id:x}-{job.number:x}-{job.channel_id % 4096:x}",
            )
        except discord.HTTPException as error:
            _lasting_cause(error)
            await self._database.write(partial(reminders.failed, job=job, notice=notices.REMINDER))
        else:
            await self._database.write(partial(reminders.sent, job=job, reminder=due))


def _lasting_cause(error: discord.HTTPException) -> str:
    """Why trying again is no use. Any other error is raised again."""
    if error.code == ARCHIVED_THREAD:
        return "archived"
    if isinstance(error, discord.NotFound):
        return "deleted"
    if isinstance(error, discord.Forbidden):
        return "forbidden"
    raise error
