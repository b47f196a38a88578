"""How each database is connected to."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from typing import Any

from sqlalchemy import URL, NullPool, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.errors import StorageError
from bot.storage.sqlite_driver import Driver
from bot.storage.urls import connect_seconds, driver_address, file_of, shown

LOCKED_SECONDS = 2
CONNECT_SECONDS = 5
STATEMENT_SECONDS = 10
UPKEEP_LOCKED_SECONDS = 10
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
# Each connection has its own cache, and a reader's is emptied by every commit. The system's serves them all.
_WRITER_CACHE_KB = 512
_READER_CACHE_KB = 64


def pooled(url: URL, size: int, *, writes: bool) -> AsyncEngine:
    """An engine for play."""
    pool = {"pool_size": size, "max_overflow": 0}
    if file_of(url):
        cache = f"cache_size=-{_WRITER_CACHE_KB if writes else _READER_CACHE_KB}"
        return _sqlite(url, writes, [*_PRAGMAS, cache], LOCKED_SECONDS, **pool)
    return _postgres(url, writes, STATEMENT_SECONDS, **pool)


@asynccontextmanager
async def upkeep(url: URL, *, writes: bool) -> AsyncIterator[AsyncConnection]:
    """One transaction for a migration, a copy or a check, which may be long.

    Never on an engine for play: with SQLite's foreign keys on, rebuilding a table deletes its children.
    """
    if file_of(url):
        engine = _sqlite(url, writes, ["secure_delete=ON"], UPKEEP_LOCKED_SECONDS, poolclass=NullPool)
    else:
        engine = _postgres(url, writes, None, poolclass=NullPool)
    async with _connected(engine, url) as connection, connection.begin():
        yield connection


def lasting(url: URL) -> AbstractAsyncContextManager[AsyncConnection]:
    """One PostgreSQL transaction that is never committed, and holds no snapshot between its statements."""
    return _connected(_postgres(url, True, STATEMENT_SECONDS, poolclass=NullPool), url)


@asynccontextmanager
async def _connected(engine: AsyncEngine, url: URL) -> AsyncIterator[AsyncConnection]:
    try:
        async with aclosing(await _connect(engine, url)) as connection:
            yield connection
    finally:
        await engine.dispose()


async def _connect(engine: AsyncEngine, url: URL) -> AsyncConnection:
    try:
        return await engine.connect()
    except ValueError:
        raise StorageError(f"The database {shown(url)} cannot be opened: its URL has a bad part.") from None


def _engine(url: URL | str, **options: Any) -> AsyncEngine:
    # Hidden parameters keep players' text out of the logs.
    return create_async_engine(url, hide_parameters=True, **options)


def _postgres(url: URL, writes: bool, statement_seconds: int | None, **options: Any) -> AsyncEngine:
    patience = connect_seconds(url) or CONNECT_SECONDS
    return _engine(
        "postgresql+asyncpg://",
        connect_args={"dsn": driver_address(url), "timeout": patience, "command_timeout": statement_seconds},
        isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
        **options,
    )


def _sqlite(url: URL, writes: bool, pragmas: Sequence[str], patience: int, **options: Any) -> AsyncEngine:
    def configure(connection: Any, _record: object) -> None:
        # The driver's own BEGIN comes too late to stop lost updates, and never before a schema change.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    engine = _engine(url, connect_args={"timeout": patience, "async_creator_fn": Driver}, **options)
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
    event.listen(engine.sync_engine, "connect", configure)
    event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
