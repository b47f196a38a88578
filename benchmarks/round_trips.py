"""A turn on the real process against the bare handler's own process, over HTTP and the gateway."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks import bare
from benchmarks.databases import Scratch
from benchmarks.process import Running, running
from tests.process.harness import Bot
from tests.process.standin import GM, TOKEN, serve

ROUNDS = 7
CALLS = 20
"""In all, fewer than the flood limit lets one user send."""


class Cost(NamedTuple):
    """Seconds for one command."""

    round_trip: float
    processor: float
    """The bot's own, in all its threads: it has neither the stand-in's time nor the disk's."""


async def against_bare_process(scratch: Scratch) -> AsyncIterator[str]:
    async with running(scratch) as ours, _bare(scratch) as theirs:
        channel = theirs.discord.new_channel()
        for name, first in (("/tour", None), ("Tour suivant", "bouton")):
            sides = [(ours, await ours.table(GM, 6), first and "tour"), (theirs, channel, first)]
            _warm_up, *rounds = [[await _cost(*side) for side in sides] for _ in range(1 + ROUNDS)]
            for rank, figure in enumerate(("round trip", "processor time")):
                ratios = sorted(one[rank] / other[rank] for one, other in rounds)
                times = [median(one[side][rank] for one in rounds) * 1000 for side in (0, 1)]
                yield (
                    f"{name}, {figure}: {median(ratios):.2f} times ({times[0]:.1f} ms against "
                    f"{times[1]:.1f} ms; rounds {ratios[0]:.2f} to {ratios[-1]:.2f})"
                )


async def _cost(host: Running, channel: Any, opener: str | None) -> Cost:
    """Of `/tour`; or, given the command whose answer has the button, of clicks."""
    discord, waits = host.discord, []
    latest = opener and await discord.play(channel, opener)
    before = _processor_seconds(host.bot.process.pid)
    for _ in range(CALLS):
        started = time.perf_counter()
        sent = discord.click(latest.messages[0], bare.LABEL) if opener else discord.send(channel, "tour")
        latest = await discord.outcome(await sent)
        waits.append(time.perf_counter() - started)
        assert latest.public, latest.refusal
        await asyncio.sleep(0.005)  # The bot has yet to read Discord's answer.
    return Cost(median(waits), (_processor_seconds(host.bot.process.pid) - before) / CALLS)


def _processor_seconds(pid: int) -> float:
    return sum(int(one.read_text().split()[0]) for one in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


@asynccontextmanager
async def _bare(scratch: Scratch) -> AsyncIterator[Running]:
    async with scratch.database() as url, serve() as discord:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", bare.__name__, discord.url, TOKEN, url),
            cwd=Path(__file__).parents[1],
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        bot = Bot(process, discord)
        try:
            await bot.connected(1)
            yield Running(discord, bot, url)
        finally:
            await bot.stop()
