"""How long a command takes through simcord. Each ratio is the median of alternating rounds."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from inspect import isawaitable
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import simcord

from benchmarks.bare import BareAlchemyBot, BareBot
from benchmarks.tables import campaign, count, multiply
from bot.commands.delivery import Delivery
from bot.services.play import playing
from bot.storage.database import Database
from bot.views import reports

ROUNDS = 9
WARM_UP = 10
CALLS = 60
SIMCORD_IDLE_SECONDS = 0.05
"""Its own default, which the tests shorten."""
CAMPAIGNS = 10_000
ENTRIES_EACH = 100

Call = Callable[[], Awaitable[object]]
Measure = Callable[[simcord.Env, Call], Awaitable[float]]
Times = dict[str, float]
Round = Callable[[], Awaitable[Times]]


async def against_bare_handler(folder: Path) -> list[str]:
    ours, bare = partial(_turns, folder / "bivouac.db", 6), partial(_bare_turns, BareBot, folder / "bare.db")
    floor = partial(_bare_turns, BareAlchemyBot, folder / "floor.db")
    return [
        *await _compare(partial(ours, _round_trip), partial(bare, _round_trip), "simcord as it comes, "),
        *await _compare(ours, bare, "the handler alone, "),
        *await _compare(floor, bare, "a bare handler on SQLAlchemy and aiosqlite, "),
    ]


async def where_time_goes(folder: Path) -> list[str]:
    """The handler's time by part. The transaction includes the rules."""
    parts = {
        "the transaction": (Database, "write"),
        "of which the rules": (playing, "play_turns"),
        "the embed": (reports, "outcome"),
        "discord.py's and simcord's sending": (Delivery, "send"),
    }
    spent: dict[str, list[float]] = {name: [] for name in parts}
    with ExitStack() as patches:
        for name, (owner, attribute) in parts.items():
            patches.enter_context(
                patch.object(owner, attribute, _timed(getattr(owner, attribute), spent[name]))
            )
        whole = (await _turns(folder / "bivouac.db", 6))["/tour"]
    medians = {"the handler": whole} | {name: median(times[-CALLS:]) for name, times in spent.items()}
    return [f"{name}: {seconds * 1000:.1f} ms" for name, seconds in medians.items()]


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


async def _compare(measured: Round, reference: Round, label: str = "") -> list[str]:
    rounds = [(await measured(), await reference()) for _ in range(ROUNDS)]
    lines = []
    for name in rounds[0][0]:
        ratios = sorted(ours[name] / theirs[name] for ours, theirs in rounds)
        ours, theirs = (median(one[side][name] for one in rounds) * 1000 for side in (0, 1))
        spread = f"rounds {ratios[0]:.2f} to {ratios[-1]:.2f}"
        lines.append(
            f"{label}{name}: {median(ratios):.2f} times ({ours:.1f} ms against {theirs:.1f} ms; {spread})"
        )
    return lines


def _timed(function: Callable[..., Any], times: list[float]) -> Callable[..., Any]:
    async def finish(pending: Awaitable[object], start: float) -> object:
        result = await pending
        times.append(time.perf_counter() - start)
        return result

    def timed(*args: object, **options: object) -> object:
        start, result = time.perf_counter(), function(*args, **options)
        if isawaitable(result):
            return finish(result, start)
        times.append(time.perf_counter() - start)
        return result

    return timed


async def _round_trip(env: simcord.Env, call: Call) -> float:
    """Until simcord says that the bot has settled, its idling included."""
    times = []
    with patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=SIMCORD_IDLE_SECONDS):
        for _ in range(WARM_UP + CALLS):
            await _timed(call, times)()
    return median(times[WARM_UP:])


async def _handling(env: simcord.Env, call: Call) -> float:
    """From the user's command to the end of its handler, with none of simcord's waiting."""

    async def handled(**_: object) -> None:
        (handler,) = (task for task in asyncio.all_tasks() if task.get_name() == "CommandTree-invoker")
        await handler

    times = []
    for _ in range(WARM_UP + CALLS):
        with patch.object(env, "_settle_internal", handled):
            await _timed(call, times)()
        await env.settle()
    return median(times[WARM_UP:])


async def _bare_turns(kind: type[BareBot], path: Path, measure: Measure = _handling) -> Times:
    async with simcord.run(kind(path)) as env:
        guild = env.create_guild()
        member, channel = guild.add_member(env.create_user("gm")), guild.create_text_channel("game")
        await env.settle()
        seconds = await measure(env, partial(member.slash, channel, "tour"))
        await env.bot.close()
    return {"/tour": seconds}


async def _turns(path: Path, characters: int, measure: Measure = _handling) -> Times:
    async with campaign(path, characters) as server:
        seconds = await measure(
            server.env, partial(server.members["gm"].slash, server.channels["game"], "tour")
        )
    assert count(path, "entries") > WARM_UP + CALLS, "turns were refused"
    return {"/tour": seconds}


async def _everyday(path: Path) -> Times:
    async with campaign(path, 6) as server:
        gm, channel = server.members["gm"], server.channels["game"]
        return {
            "/tour": await _handling(server.env, partial(gm.slash, channel, "tour")),
            "/journal": await _handling(server.env, partial(gm.slash, channel, "journal")),
            "autocomplete": await _handling(
                server.env, partial(gm.autocomplete, channel, "tour", "personnages", "per")
            ),
        }
