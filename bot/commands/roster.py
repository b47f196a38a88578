"""`/perso importer`."""

import asyncio
import re

import discord

from bot.commands.registry import button, command
from bot.commands.request import Request, download
from bot.files.roster import Roster, read_roster, write_template
from bot.locales.catalogue import catalogue
from bot.services import rosters
from bot.views.cast import roster_preview
from bot.views.messages import Attachment, Reply, Verb
from engine.errors import Refusal
from engine.text import fold

_MENTION_OR_ID = re.compile(r"<@!?([0-9]{1,19})>|([0-9]{15,19})")
_LARGEST_ID = 2**63 - 1
"""Past it, Discord answers that the request is malformed, not that the member is unknown."""


@command("perso importer")
async def import_roster(request: Request, fichier: discord.Attachment | None = None) -> Reply:
    ruleset = await request.look(rosters.rules_for_import)
    if fichier is None:
        message = request.says("roster-template-offered")
        template = write_template(ruleset, catalogue(request.words.language, markdown=False))
        message.attachment = Attachment("personnages.csv", template)
        return Reply(private=message)
    content = await download(fichier)
    roster = await asyncio.to_thread(read_roster, content, ruleset)
    lines = await request.act(rosters.preview, roster, await _players(request, roster), content)
    asked = (request.caller.user_id, request.caller.interaction_id)
    return Reply(
        private=await asyncio.to_thread(roster_preview, request.words, ruleset, lines, roster.skipped, *asked)
    )


@button(Verb.ROSTER)
async def confirm_roster(request: Request, asker: str, upload: str) -> Reply:
    request.check_asker(asker)
    content, ruleset = await request.look(rosters.pending, int(upload))
    roster = await asyncio.to_thread(read_roster, content, ruleset)
    players = await _players(request, roster)
    return request.confirmed(await request.play(rosters.apply, roster, players, int(upload)))


async def _players(request: Request, roster: Roster) -> rosters.Players:
    guild = request.interaction.guild
    cells = dict.fromkeys(row.player for row in roster.rows if row.player)
    try:
        return {cell: await _member(guild, cell) if guild else None for cell in cells}
    except (discord.HTTPException, TimeoutError):
        raise Refusal("members-unreachable") from None


async def _member(guild: discord.Guild, cell: str) -> int | None:
    if found := _MENTION_OR_ID.fullmatch(cell):
        if (user_id := int(found[1] or found[2])) > _LARGEST_ID:
            return None
        try:
            member = await guild.fetch_member(user_id)
        except discord.NotFound:
            return None
        return None if member.bot else member.id
    if not (name := cell.removeprefix("@").strip()):
        return None
    members = await guild.query_members(name, limit=100, cache=False)
    named = [
        one
        for one in members
        if not one.bot and fold(name) in map(fold, (one.name, one.display_name, one.global_name or ""))
    ]
    return named[0].id if len(named) == 1 else None
