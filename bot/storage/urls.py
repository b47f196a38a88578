"""Reading a database's address, and showing it without its password."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.storage.errors import StorageError

_SPELLINGS = "write sqlite:///path/to/file.db or postgresql://user:password@host/name"
# asyncpg knows most of libpq's options, such as `sslmode`. It takes these for settings of the server.
_TUNING = (
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
)
"""Safe to leave out: the bot tests each connection before using it, and times its statements."""
_DEMANDS = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "hostaddr": (),
    "require_auth": (),
    "requirepeer": (),
    "requiressl": ("0",),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
}
"""Each with its values that demand nothing. Leaving out any other would be less safe than the host thinks."""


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
    _check_options(url)
    return url.set(drivername="postgresql")


def _check_options(url: URL) -> None:
    for name, harmless in _DEMANDS.items():
        if name in url.query and url.query[name] not in harmless:
            raise StorageError(
                f"The PostgreSQL driver cannot honour the database URL's {name}: remove it."
                " To be sure of the server, use sslmode=verify-full."
            )
    try:
        connect_seconds(url)
    except ValueError:
        raise StorageError("The database URL's connect_timeout must be a whole number of seconds.") from None


def connect_seconds(url: URL) -> int:
    """0 if the URL sets no limit."""
    return max(int(str(url.query.get("connect_timeout", 0))), 0)


def driver_address(url: URL) -> str:
    """What asyncpg is given."""
    known = url.difference_update_query(["connect_timeout", *_TUNING, *_DEMANDS])
    return known.render_as_string(hide_password=False)


def file_url(path: Path) -> URL:
    return URL.create("sqlite+aiosqlite", database=str(path))


def file_of(url: URL) -> Path | None:
    """`None` for PostgreSQL."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def shown(url: URL) -> str:
    # The query may hold a password too.
    return str(file_of(url) or url.set(query={}).render_as_string(hide_password=True))
