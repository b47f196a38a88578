"""`/campagne lier` and `/campagne delier`."""

from functools import partial

from bot.commands import channels, rights
from bot.commands.registry import button, command
from bot.commands.request import Request
from bot.services.campaign import opening, places
from bot.views import setup as views
from bot.views.messages import Reply, Verb, custom_id
from bot.views.paging import question


@command("campagne lier")
async def link(request: Request, campagne: str) -> Reply:
    await opening.check_may_open(request.runner, request.caller)
    known = await places.linkable(request.runner, request.caller, channels.channel_names(request.interaction))
    return await _link(request, places.choose(campagne, known).id)


@button(Verb.COVER)
async def cover_forum(request: Request, campaign_id: str) -> Reply:
    await opening.check_may_open(request.runner, request.caller)
    return await _link(request, int(campaign_id))


@button(Verb.LINK)
async def link_over_closed(request: Request, asker: str, campaign_id: str, closed: str) -> Reply:
    request.check_asker(asker)
    await opening.check_may_open(request.runner, request.caller)
    reply = await _link(request, int(campaign_id), int(closed))
    return request.confirmed(reply) if reply.public else reply


@command("campagne delier")
async def unlink(request: Request) -> Reply:
    gone = await request.act(places.unlink)
    return Reply(public=request.says("unlinked", places=views.channels(gone)))


async def _link(request: Request, campaign_id: int, erase: int | None = None) -> Reply:
    runner, caller, channel_id = request.runner, request.caller, channels.place_id(request.interaction)
    here = await runner.snapshot(caller.where)
    covering = here.campaign.id if here else None
    check = partial(places.check_link, channel_id=channel_id, covering=covering)
    players = await runner.look(caller, check, campaign_id)
    if in_the_way := await opening.clear_place(runner, caller, channel_id, erase):
        confirm = {"button-link": custom_id(Verb.LINK, caller.user_id, campaign_id, in_the_way.campaign_id)}
        return Reply(private=question(request.words, request.says("reopen-question"), confirm, grave=True))
    place = await channels.place_for(request.interaction, players)
    linked = await runner.act(caller, partial(places.link, place=place, covering=covering), campaign_id)
    rights.check(request, rights.TO_PLAY)
    return Reply(public=views.linked(request.words, linked))
