"""Reading a database's address, and showing it without its password."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.storage.errors import StorageError

_SPELLINGS = "write sqlite:///path/to/file.db or postgresql://user:password@host/name"


def parse_url(text: str) -> URL:
    """Accepts the usual spellings, which name no driver."""
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise StorageError(f"The database URL cannot be read: {_SPELLINGS}.") from None
    if url.get_backend_name() == "sqlite":
        if url.host or url.username or url.port or url.query or url.database in (None, "", ":memory:"):
            raise StorageError(f"The database URL must name a file, after three slashes: {_SPELLINGS}.")
        try:
            return file_url(Path(url.database or "").expanduser())
        except RuntimeError:
            raise StorageError("The database URL's ~ names no home folder: write the full path.") from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise StorageError(f"The database URL names neither SQLite nor PostgreSQL: {_SPELLINGS}.")
    if text.count("@") > 1:
        # The rest of the password would pass for the host, and be shown.
        raise StorageError("The database URL has more than one @: in a name or a password, write it %40.")
    if url.port is not None and not 0 < url.port < 65536:
        raise StorageError("The database URL's port must be from 1 to 65535.")
    if find_spec("asyncpg") is None:
        raise StorageError(
            "PostgreSQL needs the postgres extra: in a clone, run"
            " `uv sync --frozen --no-dev --extra postgres`, with any other --extra that you use."
        )
    return url.set(drivername="postgresql")


def file_url(path: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(path))


def file_of(url: URL) -> Path | None:
    """`None` for PostgreSQL."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def shown(url: URL) -> str:
    # The query may hold a password too.
    return str(file_of(url) or url.set(query={}).render_as_string(hide_password=True))
