"""aiosqlite, less its needless trips to the connection's thread."""

import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import aiosqlite

_INSTANT = ("Connection.cursor", "Cursor.close")
_ROWS_AT_ONCE = 64


class Driver(aiosqlite.Connection):
    """Opening and closing a cursor touch no file, yet they are more than half of a command's trips."""

    def __init__(self, database: str, **options: Any) -> None:
        connect = partial(sqlite3.connect, database, **options | {"check_same_thread": False})
        super().__init__(connect, _ROWS_AT_ONCE)
        # As SQLAlchemy would have it: a connection left open must not keep the process alive.
        self._thread.daemon = True
        self._idle = True

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if self._idle and self._is_instant(fn):
            return fn(*args, **kwargs)
        # After a failure or a cancellation, the thread may still be at work.
        self._idle = False
        result = await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        self._idle = True
        return result

    def _is_instant(self, fn: Callable[..., Any]) -> bool:
        name = getattr(fn, "__qualname__", "")
        return name in _INSTANT or (name == "Connection.rollback" and not self.in_transaction)
