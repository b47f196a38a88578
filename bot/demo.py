"""`bivouac demo`: the real bot, on a real database, in a simulated Discord served to a browser."""

import asyncio
import signal
import sys
import tempfile
from contextlib import suppress
from typing import Any

import discord
import simcord

from bot.app import JOBS_EVERY_SECONDS, create_bot
from bot.locales.catalogue import Language, catalogue
from bot.settings import Settings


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
    bot = create_bot(Settings.model_construct(database_url=database_url))
    async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
        try:
            channel, viewers = await _set_the_table(env)
            async with env.preview(
                channel, viewers=viewers, layout="channel", locale="fr", port=port
            ) as preview:
                print(catalogue(Language.FR, markdown=False).say("demo-ready", url=preview.url), flush=True)
                closed = asyncio.ensure_future(preview.wait_closed())
                while not (await asyncio.wait([closed], timeout=JOBS_EVERY_SECONDS))[0]:
                    await _let_time_pass(env, preview)
        finally:
            await bot.close()


async def _let_time_pass(env: Any, preview: Any) -> None:
    """simcord's clock stands still, and the board waits for it."""
    requests = len(env.http_requests)
    # It refuses while one of the visitor's commands is running.
    with suppress(simcord.SetupError):
        await env.advance_time(JOBS_EVERY_SECONDS)
        if len(env.http_requests) > requests:
            await preview.refresh()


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
    await gm.slash(channel, "tour", duree="4h", situation="effort")
    await env.advance_time(2 * JOBS_EVERY_SECONDS)
    return channel, [gm, first, second]
