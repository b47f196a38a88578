"""Transactions."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from sqlalchemy import text
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage import engines
from bot.storage.errors import FAILURES, RESTORE_ADVICE, cause_of, is_damage
from bot.storage.urls import file_of, parse_url
from engine.errors import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")
Connection = AsyncConnection
Work = Callable[[Connection], Awaitable[T]]

QUEUE_SECONDS = 10
READERS = 4
POSTGRES_WRITERS = 8


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = file_of(self.url) is not None
        writers = 1 if self.is_sqlite else POSTGRES_WRITERS
        self._writer = engines.pooled(self.url, writers, writes=True)
        self._reader = engines.pooled(self.url, READERS, writes=False)
        self._writers_free = asyncio.Semaphore(writers)
        self._running: set[asyncio.Task[Any]] = set()

    async def write(self, work: Work[T]) -> T:
        """Run `work` in one transaction. Every table may be waiting for it: it only runs statements."""
        task = asyncio.create_task(self._queue(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A cancelled transaction may have committed anyway, so none is ever cancelled.
        return await asyncio.shield(task)

    async def read(self, work: Work[T]) -> T:
        """Run `work` on one snapshot, without waiting for writers."""
        return await self._transact(self._reader, work)

    async def ping(self) -> None:
        """Refuses unless a writer can have its turn."""
        await self.write(lambda connection: connection.execute(text("SELECT 1")))

    async def forget_erased(self) -> None:
        """Erased rows linger in SQLite's write-ahead log until it is emptied."""
        if not self.is_sqlite:
            return
        try:
            async with self._writers_free, self._writer.connect() as connection:
                driver = (await connection.get_raw_connection()).driver_connection
                assert driver is not None
                await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except FAILURES as error:
            # The erasure itself is committed, and later writes will overwrite the log.
            log.warning("The write-ahead log could not be emptied: %s", cause_of(error))

    async def close(self) -> None:
        await asyncio.gather(*self._running, return_exceptions=True)
        await self._reader.dispose()
        await self._writer.dispose()

    async def _queue(self, work: Work[T]) -> T:
        try:
            async with asyncio.timeout(QUEUE_SECONDS):
                await self._writers_free.acquire()
        except TimeoutError:
            raise Refusal("busy") from None
        try:
            return await self._transact(self._writer, work)
        finally:
            self._writers_free.release()

    async def _transact(self, engine: AsyncEngine, work: Work[T]) -> T:
        try:
            return await _attempt(engine, work)
        except (IntegrityError, ProgrammingError):
            raise
        except FAILURES as error:
            if is_damage(error):
                advice = f"Stop the bot and run `bivouac doctor`. {RESTORE_ADVICE}"
                log.error("The database is damaged: %s. %s", cause_of(error), advice)
            else:
                log.warning("The database is unavailable: %s", cause_of(error))
            raise Refusal("storage-unavailable") from error


async def _attempt(engine: AsyncEngine, work: Work[T], *, may_start_over: bool = True) -> T:
    """A pooled connection may have died while idle. Starting over then costs less than a ping each time."""
    async with engine.connect() as connection:
        try:
            result = await work(connection)
        except DBAPIError as error:
            if not (error.connection_invalidated and may_start_over):
                raise
        else:
            # Never tried twice: a commit whose answer was lost may have counted.
            await connection.commit()
            return result
    return await _attempt(engine, work, may_start_over=False)
