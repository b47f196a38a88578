"""The real process under load, against the tests' stand-in for Discord."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from benchmarks.tables import count
from tests.process.harness import Host
from tests.process.standin import serve

CAMPAIGNS = 100
BURST = 500
COMMANDS = 10_000
SAMPLES = 5
FIRST_GM = 1000


async def burst(folder: Path) -> list[str]:
    async with _tables(folder) as (discord, _, channels):
        before, started = count(folder / "bivouac.db", "entries"), time.perf_counter()
        sent = [await _command(discord, channels, number, "tour") for number in range(BURST)]
        while not all(one.callback for one in sent):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        acknowledged = time.perf_counter() - started
        while not all(one.public or one.refusal for one in sent):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        finished = time.perf_counter() - started
        journalled = count(folder / "bivouac.db", "entries") - before
    return [
        f"{BURST} turns over {CAMPAIGNS} campaigns: the last acknowledged after {acknowledged:.2f} s",
        f"{sum(bool(one.public) for one in sent)} reported and {journalled} journalled in {finished:.1f} s"
        f" ({BURST / finished:.0f} a second)",
    ]


async def memory(folder: Path) -> list[str]:
    day = ["tour"] * 6 + ["etat", "journal", "tour", "jeun"]
    async with _tables(folder) as (discord, bot, channels):
        sizes = [_resident_megabytes(bot.process.pid)]
        for start in range(0, COMMANDS, CAMPAIGNS):
            path = day[start // CAMPAIGNS % len(day)]
            sent = [await _command(discord, channels, number, path) for number in range(CAMPAIGNS)]
            await discord.until(lambda sent=sent: all(one.public or one.private for one in sent))
            assert not any(one.refusal for one in sent)
            if (start + CAMPAIGNS) % (COMMANDS // SAMPLES) == 0:
                sizes.append(_resident_megabytes(bot.process.pid))
    listed = ", ".join(f"{one:.0f}" for one in sizes)
    return [f"every {COMMANDS // SAMPLES:,} commands, from 0 to {COMMANDS:,}: {listed} MB"]


@asynccontextmanager
async def _tables(folder: Path) -> AsyncIterator[tuple[Any, Any, list[Any]]]:
    """A running bot, with campaigns of six characters and a GM each."""
    async with serve() as discord:
        # A start on another database compiles the libraries, which an installed bot has already done.
        await (
            await Host(discord, f"sqlite:///{folder}/other.db", folder, folder / "bytecode").start()
        ).stop()
        bot = await Host(
            discord, f"sqlite+aiosqlite:///{folder}/bivouac.db", folder, folder / "bytecode"
        ).start()
        try:
            channels = [discord.new_channel() for _ in range(CAMPAIGNS)]
            for gm, channel in enumerate(channels, FIRST_GM):
                await discord.play(channel, "campagne ouvrir", user=gm, regles="d6")
                for number in range(6):
                    await discord.play(
                        channel, "perso creer", user=gm, nom=f"Personnage {number}", caracs="3D+2"
                    )
            yield discord, bot, channels
        finally:
            await bot.stop()


async def _command(discord: Any, channels: list[Any], number: int, path: str) -> Any:
    table = number % CAMPAIGNS
    return await discord.send(channels[table], path, user=FIRST_GM + table)


def _resident_megabytes(pid: int) -> float:
    found = re.search(r"VmRSS:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6
