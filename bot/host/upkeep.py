"""`bivouac backup`, `restore` and `transfer`. Each returns what to tell the host."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

from bot.host.archive import Archive
from bot.host.errors import HostError
from bot.host.site import Site
from bot.storage import backups
from bot.storage.errors import explained
from bot.storage.transfer import transfer as copy_rows
from bot.storage.urls import file_of, file_url, parse_url, shown


def backup(site: Site, file: Path) -> str:
    asyncio.run(backups.back_up(site.url, file))
    return f"Backed up {shown(site.url)} to {file}."


def restore(site: Site, file: Path) -> str:
    if site.file is None:
        raise HostError(
            "restore replaces a SQLite file. For PostgreSQL, make an empty database and run"
            f" `DATABASE_URL=sqlite:///{file} bivouac transfer URL`."
        )
    with site.alone(), explained(f"{file} cannot be restored"):
        losses = asyncio.run(backups.verify(file_url(file)))
        kept = Archive(site).new_path("replaced", datetime.now(UTC))
        replaced = backups.restore(file, site.file, kept)
    former = f" The database that it replaced is kept as {kept}." if replaced else ""
    return f"Restored {file}.{former}{losses}"


def transfer(site: Site, address: str) -> str:
    target = parse_url(address)
    if site.file is None or file_of(target):
        raise HostError(
            "transfer goes from SQLite, named by DATABASE_URL, to the postgresql:// URL that you give."
        )
    with site.alone():
        losses = asyncio.run(backups.verify(site.url))
        counts = asyncio.run(copy_rows(site.url, target))
    lines = [f"{count:>10,}  {table}" for table, count in counts.items()]
    done = f"Copied to {shown(target)} and verified. Set DATABASE_URL to that URL; {site.file} is unchanged."
    return "\n".join([*lines, f"{done}{losses}"])
