"""The work that a shutdown waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

log = logging.getLogger(__name__)
DRAIN_SECONDS = 20


class Underway:
    def __init__(self) -> None:
        self.ending = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, work: Coroutine[Any, Any, None]) -> None:
        """The work goes on even if its caller is cancelled."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.shield(task)

    async def drain(self) -> None:
        """Wait for what is under way, and for what starts meanwhile. Transactions outlive a cancel."""
        self.ending = True
        if self._tasks:
            log.info("Waiting for %d replies or jobs", len(self._tasks))
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        if self._tasks:
            log.warning("Giving up on %d unfinished replies or jobs", len(self._tasks))
            await self.abandon()

    async def abandon(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
