"""`bivouac demo`: the real bot, on a real database, in a simulated Discord served to a browser."""

import asyncio
import random
import signal
import sys
import tempfile
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import discord
import simcord

from bot.app import JOBS_EVERY_SECONDS, create_bot
from bot.locales.catalogue import Language, catalogue
from bot.settings import Settings

SEED = 0
"""One with which the first click calls for a test of Endurance."""


class _SeededDice:
    """So that every visitor finds the same table, with nobody collapsed."""

    def __init__(self) -> None:
        self._random = random.Random(SEED)

    def roll(self, count: int, sides: int) -> list[int]:
        return [self._random.randint(1, sides) for _ in range(count)]


def run_demo(port: int | None) -> None:
    with (
        tempfile.TemporaryDirectory(prefix="bivouac-demo-") as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_serve_until_signalled(f"sqlite+aiosqlite:///{folder}/demo.db", port))


async def _serve_until_signalled(database_url: str, port: int | None) -> None:
    serving = asyncio.create_task(_serve(database_url, port))
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
    await serving


async def _serve(database_url: str, port: int | None) -> None:
    # Nothing of the host's own settings: the demo never opens their database.
    bot = create_bot(Settings.model_construct(database_url=database_url), dice=_SeededDice())
    async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
        try:
            channel, viewers = await _set_the_table(env)
            async with env.preview(
                channel, viewers=viewers, layout="channel", locale="fr", port=port
            ) as preview:
                _finish_each_action(env, preview)
                print(catalogue(Language.FR, markdown=False).say("demo-ready", url=preview.url), flush=True)
                await preview.wait_closed()
        finally:
            await bot.close()


def _finish_each_action(env: Any, preview: Any) -> None:
    """Before the page is redrawn, let the board catch up and scroll to the answer.

    simcord's clock stands still, and cannot be moved between actions: the page loses any click that
    crosses a refresh. There is no public hook for this, which is why simcord's version is pinned.
    """
    run = preview._run_interaction_action

    async def finish(page: Any, interaction: Awaitable[Any]) -> Any:
        result = await interaction
        await _wait_for_the_board(env)
        if answer := result.response or next(iter(result.followups), None):
            page.target_id = answer.id
        return result

    def run_and_finish(page: Any, action: Any, cursor: int, interaction: Any, **options: Any) -> Any:
        return run(page, action, cursor, finish(page, interaction), **options)

    preview._run_interaction_action = run_and_finish


async def _wait_for_the_board(env: Any) -> None:
    await env.advance_time(2 * JOBS_EVERY_SECONDS)


async def _set_the_table(env: Any) -> tuple[Any, list[Any]]:
    words = catalogue(Language.FR, markdown=False)
    env.backend.bot_user.name = "Bivouac"
    guild = env.create_guild("Bivouac")
    role = guild.create_role("MJ", permissions=discord.Permissions(manage_guild=True))
    gm = guild.add_member(env.create_user("MJ"), roles=[role])
    first, second = (
        guild.add_member(env.create_user(words.say("demo-player", number=number))) for number in (1, 2)
    )
    channel = guild.create_text_channel("campagne")
    await env.settle()

    await gm.slash(channel, "campagne ouvrir", regles="d6", nom=str(words.say("demo-campaign")))
    karl, nadia = (
        "Puissance 3D+2, Endurance 4D, Perception 3D, fatigue 36",
        "Puissance 2D+1, fatigue 52, faim 15",
    )
    await gm.slash(channel, "perso creer", nom="Karl", caracs=karl, joueur=first)
    await gm.slash(channel, "perso creer", nom="Nadia", caracs=nadia, joueur=second)
    await gm.slash(channel, "perso creer", nom="Traqueur", caracs="4D", secret=True)
    await gm.slash(channel, "mj vivres", personnages="Karl, Nadia", rations="2")
    await gm.slash(channel, "dormir", duree="3h", gardes="Karl, Nadia")
    await gm.slash(channel, "mj tableau")
    await gm.send(channel, str(words.say("demo-story")))
    # The page opens on the bot's last message, so the steps go just above it.
    await gm.send(channel, str(words.say("demo-steps")))
    # One turn short of four hours: the visitor's first click ends the march, with a die for each walker.
    await gm.slash(channel, "tour", personnages="Karl, Nadia", duree="3h50", situation="effort")
    await _wait_for_the_board(env)
    return channel, [gm, first, second]
