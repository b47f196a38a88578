"""`bivouac doctor`: what would stop the bot or risk its data. It changes nothing, and never calls Discord."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.host.archive import Archive
from bot.host.errors import HostError
from bot.host.site import Site
from bot.storage.backups import check_integrity
from bot.storage.errors import StorageError, explained
from bot.storage.migrate import revisions, stored_revision
from bot.storage.urls import shown

MEGABYTE = 1024 * 1024
SPARE_BYTES = 50 * MEGABYTE


class Finding(NamedTuple):
    ok: bool
    line: str


def examine() -> Iterator[Finding]:
    try:
        site = Site.load()
    except (HostError, StorageError) as error:
        yield Finding(False, str(error))
        return
    yield Finding(True, "The settings are valid.")
    for check in (_token, _database, _data_folder, _backups):
        try:
            with explained("A file cannot be examined"):
                yield Finding(True, check(site))
        except (HostError, StorageError) as error:
            yield Finding(False, str(error))


def _token(site: Site) -> str:
    if site.token.count(".") != 2:
        raise HostError(
            "DISCORD_TOKEN is not three parts between dots: copy it from the Bot page, not OAuth2."
        )
    return "DISCORD_TOKEN looks like a token. Only starting the bot shows whether Discord accepts it."


def _database(site: Site) -> str:
    revision, head = asyncio.run(stored_revision(site.url)), revisions()[-1]
    if revision is None:
        return f"The database {shown(site.url)} will be set up at the first start."
    if site.file:
        try:
            check_integrity(site.file)
        except StorageError as error:
            raise HostError(f"{error} Put a backup back with `bivouac restore FILE`.") from None
        if not os.access(site.file, os.W_OK):
            raise HostError(f"{site.file} is read-only for this user: change its owner or its permissions.")
    if revision != head:
        return f"The database has schema {revision}: the next start backs it up and moves it to {head}."
    return f"The database {shown(site.url)} opens, and has the current schema ({head})."


def _data_folder(site: Site) -> str:
    return f"The folder {site.folder} is writable, with {_room_in(site.folder, 0):,} MB free."


def _backups(site: Site) -> str:
    _room_in(site.backup_folder, site.file.stat().st_size if site.file and site.file.exists() else 0)
    if not site.settings.backup_days:
        return "Daily backups are off, as BACKUP_DAYS is 0."
    if dailies := Archive(site).dailies():
        return f"Daily backups in {site.backup_folder}: {len(dailies)}, up to {dailies[-1].path.name}."
    return f"Daily backups will go to {site.backup_folder}. There is none yet."


def _room_in(folder: Path, needed: int) -> int:
    """Free megabytes, in a folder that may not exist yet."""
    nearest = next(one for one in (folder.absolute(), *folder.absolute().parents) if one.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise HostError(f"{folder} cannot be written: {nearest} must be a folder that this user may change.")
    free = shutil.disk_usage(nearest).free
    if free < needed + SPARE_BYTES:
        raise HostError(f"The disk of {folder} has only {free // MEGABYTE} MB free: make room.")
    return free // MEGABYTE
