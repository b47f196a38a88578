"""How long a command takes through simcord. Each ratio is the median of alternating rounds."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

import simcord

from benchmarks.bare import BareBot
from benchmarks.tables import campaign, count, multiply

ROUNDS = 9
WARM_UP = 10
CALLS = 60
CAMPAIGNS = 10_000
ENTRIES_EACH = 100

Times = dict[str, float]
Round = Callable[[], Awaitable[Times]]


async def against_bare_handler(folder: Path) -> list[str]:
    return await _compare(partial(_turns, folder / "bivouac.db", 6), partial(_bare_turns, folder / "bare.db"))


async def sixty_against_six(folder: Path) -> list[str]:
    return await _compare(partial(_turns, folder / "sixty.db", 60), partial(_turns, folder / "six.db", 6))


async def full_against_empty(folder: Path) -> list[str]:
    full = folder / "full.db"
    async with campaign(full, 6) as server:
        while count(full, "entries") < ENTRIES_EACH:
            await server.run("gm", "/tour")
    multiply(full, CAMPAIGNS)
    size = f"{count(full, 'campaigns'):,} campaigns, {count(full, 'entries'):,} entries"
    return [size, *await _compare(partial(_everyday, full), partial(_everyday, folder / "empty.db"))]


async def _compare(measured: Round, reference: Round) -> list[str]:
    rounds = [(await measured(), await reference()) for _ in range(ROUNDS)]
    lines = []
    for name in rounds[0][0]:
        ratios = sorted(ours[name] / theirs[name] for ours, theirs in rounds)
        ours, theirs = (median(one[side][name] for one in rounds) * 1000 for side in (0, 1))
        spread = f"rounds {ratios[0]:.2f} to {ratios[-1]:.2f}"
        lines.append(f"{name}: {median(ratios):.2f} times ({ours:.1f} ms against {theirs:.1f} ms; {spread})")
    return lines


async def _time(env: simcord.Env, call: Callable[[], Awaitable[object]]) -> float:
    """From the user's command to the end of its handler.

    simcord's own wait polls every 50 ms, which would hide any difference between two bots.
    """

    async def handled(**_: object) -> None:
        (handler,) = (task for task in asyncio.all_tasks() if task.get_name() == "CommandTree-invoker")
        await handler

    times = []
    for _ in range(WARM_UP + CALLS):
        with patch.object(env, "_settle_internal", handled):
            start = time.perf_counter()
            await call()
            times.append(time.perf_counter() - start)
        await env.settle(idle=0.001)
    return median(times[WARM_UP:])


async def _bare_turns(path: Path) -> Times:
    async with simcord.run(BareBot(path)) as env:
        guild = env.create_guild()
        member, channel = guild.add_member(env.create_user("gm")), guild.create_text_channel("game")
        await env.settle()
        return {"/tour": await _time(env, partial(member.slash, channel, "tour"))}


async def _turns(path: Path, characters: int) -> Times:
    async with campaign(path, characters) as server:
        seconds = await _time(
            server.env, partial(server.members["gm"].slash, server.channels["game"], "tour")
        )
    assert count(path, "entries") > WARM_UP + CALLS, "turns were refused"
    return {"/tour": seconds}


async def _everyday(path: Path) -> Times:
    async with campaign(path, 6) as server:
        gm, channel = server.members["gm"], server.channels["game"]
        return {
            "/tour": await _time(server.env, partial(gm.slash, channel, "tour")),
            "/journal": await _time(server.env, partial(gm.slash, channel, "journal")),
            "autocomplete": await _time(
                server.env, partial(gm.autocomplete, channel, "tour", "personnages", "per")
            ),
        }
