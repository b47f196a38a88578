"""The backups that the bot makes by itself: their names, their rhythm and their end."""

import asyncio
import logging
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from bot.host.site import Site
from bot.storage.backups import back_up
from bot.storage.errors import StorageError, explained

log = logging.getLogger(__name__)
Kind = Literal["daily", "upgrade", "replaced"]
CHECK_EVERY_SECONDS = 3600
GRACE_SECONDS = 5


class Kept(NamedTuple):
    stamp: str
    is_daily: bool
    path: Path


class Archive:
    def __init__(self, site: Site) -> None:
        self._site = site
        # Companions count too: a write-ahead log, or the draft that a crash left.
        self._pattern = re.compile(
            rf"{re.escape(site.name)}-(\d{{8}}-\d{{6}})-(daily|upgrade|replaced)(?:-\d+)?\.db(-wal|-shm|\.partial)?"
        )

    def new_path(self, kind: Kind, now: datetime) -> Path:
        stem, copy = f"{self._site.name}-{now:%Y%m%d-%H%M%S}-{kind}", 1
        path = self._site.backup_folder / f"{stem}.db"
        while path.exists():
            copy += 1
            path = path.with_name(f"{stem}-{copy}.db")
        return path

    def dailies(self) -> list[Kept]:
        """Oldest first."""
        return [one for one in self._kept() if one.is_daily]

    async def before_upgrade(self) -> None:
        await self._save("upgrade", datetime.now(UTC))

    async def run_daily(self) -> None:
        while self._site.settings.backup_days:
            saving = asyncio.create_task(self.save_today(datetime.now(UTC)))
            try:
                await asyncio.shield(saving)
            except asyncio.CancelledError:
                # A short backup is worth finishing; a long one is dropped, and made at the next start.
                with suppress(StorageError, TimeoutError):
                    await asyncio.wait_for(saving, GRACE_SECONDS)
                raise
            except StorageError as error:
                log.error("The daily backup failed, and is tried again in an hour. %s", error)
            await asyncio.sleep(CHECK_EVERY_SECONDS)

    async def save_today(self, now: datetime) -> None:
        with explained(f"The folder {self._site.backup_folder} cannot be used"):
            if not any(one.stamp.startswith(f"{now:%Y%m%d}") for one in self.dailies()):
                await self._save("daily", now)
            await asyncio.to_thread(self._rotate)

    async def _save(self, kind: Kind, now: datetime) -> None:
        path = self.new_path(kind, now)
        await back_up(self._site.url, path)
        log.info("Backed up to %s", path)

    def _rotate(self) -> None:
        """By count rather than by age: a bot that comes back after months still has its last backups."""
        dailies, days = self.dailies(), self._site.settings.backup_days
        if len(dailies) >= days:
            for one in self._kept():
                if one.stamp < dailies[-days].stamp:
                    one.path.unlink()

    def _kept(self) -> list[Kept]:
        return sorted(
            Kept(found[1], found[2] == "daily" and not found[3], path)
            for path in self._site.backup_folder.glob("*")
            if (found := self._pattern.fullmatch(path.name))
        )
