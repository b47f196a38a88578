"""Why a database cannot be used, in one line for the host."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

FAILURES = (DBAPIError, PoolTimeout, sqlite3.Error, OSError)


class StorageError(Exception):
    """Its message holds no password."""


@contextmanager
def explained(what_failed: str) -> Iterator[None]:
    try:
        yield
    except FAILURES as error:
        raise StorageError(f"{what_failed}: {cause_of(error)}.") from error


def cause_of(error: BaseException) -> str:
    """The driver's first line: those that follow may quote a row."""
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, TimeoutError):
        return "no answer in time"
    return str(cause).partition("\n")[0].rstrip(".") or type(cause).__name__
