"""Connections and transactions."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AsyncExitStack
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from engine.errors import Refusal

log = logging.getLogger(__name__)
T = TypeVar("T")
Connection = AsyncConnection
Work = Callable[[Connection], Awaitable[T]]

QUEUE_SECONDS = 10
LOCKED_SECONDS = 2
READERS = 4
POSTGRES_WRITERS = 8
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


def parse_url(text: str) -> URL:
    """Accepts the usual spellings, which name no driver."""
    url = make_url(text)
    return url.set(drivername=_DRIVERS.get(url.get_backend_name(), url.drivername))


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        writers = 1 if self.is_sqlite else POSTGRES_WRITERS
        self._writer = self._engine(writers, writes=True)
        self._reader = self._engine(READERS, writes=False)
        self._seats = asyncio.Semaphore(writers)
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._running: set[asyncio.Task[Any]] = set()

    async def write(self, work: Work[T], *, queue: Hashable = None) -> T:
        """Run `work` in one transaction. A `queue` has one place in line: a flood delays only itself."""
        task = asyncio.create_task(self._queue(work, queue))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A cancelled transaction may have committed anyway, so none is ever cancelled.
        return await asyncio.shield(task)

    async def read(self, work: Work[T]) -> T:
        """Run `work` on one snapshot, without waiting for writers."""
        return await self._transact(self._reader, work)

    async def forget_erased(self) -> None:
        """Erased rows linger in SQLite's write-ahead log until it is emptied."""
        if self.is_sqlite:
            async with self._seats, self._writer.connect() as connection:
                driver = (await connection.get_raw_connection()).driver_connection
                assert driver is not None
                await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await asyncio.gather(*self._running, return_exceptions=True)
        await self._reader.dispose()
        await self._writer.dispose()

    async def _queue(self, work: Work[T], queue: Hashable) -> T:
        own_line = self._queues.setdefault(queue, asyncio.Lock())
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(QUEUE_SECONDS):
                    await held.enter_async_context(own_line)
                    await held.enter_async_context(self._seats)
            except TimeoutError:
                raise Refusal("busy") from None
            return await self._transact(self._writer, work)

    async def _transact(self, engine: AsyncEngine, work: Work[T]) -> T:
        try:
            async with engine.begin() as connection:
                return await work(connection)
        except (IntegrityError, ProgrammingError):
            raise
        except (DBAPIError, PoolTimeout, OSError) as error:
            log.warning("The database is unavailable: %r", getattr(error, "orig", error))
            raise Refusal("storage-unavailable") from error

    def _engine(self, size: int, *, writes: bool) -> AsyncEngine:
        # Hidden parameters keep players' text out of the logs.
        pool: dict[str, Any] = {"pool_size": size, "max_overflow": 0, "hide_parameters": True}
        if not self.is_sqlite:
            level = "READ COMMITTED" if writes else "REPEATABLE READ"
            return create_async_engine(self.url, isolation_level=level, pool_pre_ping=True, **pool)
        engine = create_async_engine(self.url, connect_args={"timeout": LOCKED_SECONDS}, **pool)
        begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
        event.listen(engine.sync_engine, "connect", _configure_sqlite)
        event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql(begin))
        return engine


def _configure_sqlite(connection: Any, _record: object) -> None:
    # The driver's own BEGIN comes too late to stop lost updates.
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
