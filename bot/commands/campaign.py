"""`/campagne` and `/serveur`."""

import asyncio
from typing import Any

import discord

from bot.campaign import LONGEST_REMINDER
from bot.commands.registry import button, command
from bot.commands.request import Request, download, person
from bot.files.export.reader import read_export
from bot.files.export.writer import LARGEST_GZIP, SavedCampaign, write_export
from bot.services.campaign import exports, setup
from bot.views import setup as views
from bot.views.messages import Message, Reply, Verb, custom_id
from bot.views.paging import question
from engine.durations import DAY, check_duration, parse_duration
from engine.text import fold

_OFF = ("0", "aucun", "non", "jamais", "off", "none", "never")
_DEFAULT = ("defaut", "pardefaut", "default")


@command("campagne ouvrir")
async def open_campaign(
    request: Request, regles: str | None = None, mj: discord.Member | None = None, nom: str | None = None
) -> Reply:
    return await _open(
        request, setup.Opening(regles, person(mj) or request.caller.user_id, setup.read_title(nom))
    )


@button(Verb.OPEN)
async def open_by_default(request: Request) -> Reply:
    return await _open(request, setup.Opening(None, request.caller.user_id, None))


@button(Verb.REOPEN)
async def open_over_closed(
    request: Request, asker: str, closed: str, gm: str, ruleset: str, name: str
) -> Reply:
    request.check_asker(str(int(asker, 16)))
    reply = await _open(request, setup.Opening(ruleset or None, int(gm, 16), name or None), int(closed, 16))
    return request.confirmed(reply) if reply.public else reply


@command("campagne options")
async def options(
    request: Request,
    nom: str | None = None,
    duree_tour: str | None = None,
    langue: str | None = None,
    rappel: str | None = None,
) -> Reply:
    changes: dict[str, Any] = _given(name=setup.read_title(nom), language=langue)
    if duree_tour is not None:
        default = fold(duree_tour) in _DEFAULT
        changes["turn_length"] = (
            None if default else check_duration(parse_duration(duree_tour, needs_unit=True), high=DAY)
        )
    if rappel is not None:
        off = fold(rappel) in _OFF
        changes["reminder"] = None if off else check_duration(parse_duration(rappel), high=LONGEST_REMINDER)
    if not changes:
        profile = await request.look(setup.profile)
        return Reply(private=views.options(request.words, profile))
    profile = await request.act(setup.set_options, changes)
    return Reply(public=views.options(request.words, profile))


@command("campagne mj")
async def name_gm(request: Request, membre: discord.User, retirer: bool = False) -> Reply:
    profile = await request.act(setup.name_gm, person(membre) or 0, remove=retirer)
    return Reply(public=views.options(request.words, profile))


@command("campagne fermer")
async def ask_to_close(request: Request) -> Reply:
    campaign_id, channel_id = await request.look(setup.check_close)
    confirm = {"button-close": custom_id(Verb.CLOSE, request.caller.user_id, campaign_id)}
    return Reply(
        private=question(
            request.words, request.says("close-question", channel=channel_id), confirm, grave=True
        )
    )


@button(Verb.CLOSE)
async def close(request: Request, asker: str, campaign_id: str) -> Reply:
    request.check_asker(asker)
    snapshot = await request.act(setup.close, int(campaign_id))
    return request.confirmed(
        Reply(request.says("closed"), await _export(request, snapshot) if snapshot else None)
    )


@command("campagne exporter")
async def export(request: Request) -> Reply:
    return Reply(private=await _export(request, await exports.export(request.desk, request.caller)))


@command("campagne importer")
async def import_campaign(request: Request, fichier: discord.Attachment) -> Reply:
    await request.look(exports.check_import)
    saved = await asyncio.to_thread(read_export, await download(fichier, LARGEST_GZIP))
    return await request.play(exports.restore, saved)


@command("serveur")
async def server(
    request: Request,
    regles: str | None = None,
    role_mj: discord.Role | None = None,
    langue: str | None = None,
    sans_role: bool = False,
) -> Reply:
    changes = _given(ruleset=regles, language=langue, gm_role_id=role_mj.id if role_mj else None)
    if sans_role and not role_mj:
        changes["gm_role_id"] = None
    defaults = await setup.set_server(request.desk, request.caller, changes)
    return Reply(private=views.server(request.words, defaults))


async def _open(request: Request, opening: setup.Opening, erase: int | None = None) -> Reply:
    result = await setup.open_campaign(request.desk, request.caller, opening, erase)
    if isinstance(result, setup.Profile):
        return Reply(public=views.opened(request.words, result))
    # In hexadecimal, to leave the name its room in the custom id.
    ids = [f"{one:x}" for one in (request.caller.user_id, result.campaign_id, opening.gm)]
    confirm = {"button-reopen": custom_id(Verb.REOPEN, *ids, opening.ruleset or "", opening.name or "")}
    words = await request.local_words()
    return Reply(private=question(words, request.says("reopen-question"), confirm, grave=True))


async def _export(request: Request, snapshot: SavedCampaign) -> Message:
    return views.export(request.words, await asyncio.to_thread(write_export, snapshot))


def _given(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
