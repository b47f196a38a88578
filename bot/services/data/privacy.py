"""A user's own data."""

from typing import Any

from bot.services.context import Caller
from bot.storage import campaigns, characters, jobs, people, posts
from bot.storage.database import Connection, Database
from bot.storage.jobs import Job, JobKind
from engine.character import Character

PERSONAL_FORMAT = 1


async def export(database: Database, user_id: int) -> dict[str, Any]:
    async def work(connection: Connection) -> dict[str, Any]:
        found = [
            await _part_in(connection, one, user_id) for one in await people.campaigns_of(connection, user_id)
        ]
        return {"format": PERSONAL_FORMAT, "user": str(user_id), "campaigns": found}

    return await database.read(work)


async def erase(database: Database, caller: Caller, *, with_characters: bool) -> None:
    """Characters that are not erased stay in their campaigns, as the GM's."""

    async def work(connection: Connection) -> None:
        for campaign_id in await people.campaigns_of(connection, caller.user_id, lock=True):
            if with_characters:
                await _erase_characters(connection, campaign_id, caller)
        await people.forget(connection, caller.user_id)

    await database.write(work, queue=caller.user_id)
    await database.forget_erased()


async def _part_in(connection: Connection, campaign_id: int, user_id: int) -> dict[str, Any]:
    campaign = await campaigns.get(connection, campaign_id)
    assert campaign is not None
    own = [one for one in await characters.load(connection, campaign_id) if one.owner == user_id]
    settled = (await posts.settled_until(connection, campaign_id)).get(user_id)
    return {
        "server": str(campaign.guild_id),
        "channel": str(campaign.channel_id),
        "gm": user_id in await campaigns.list_gms(connection, campaign_id),
        "characters": [one.model_dump(mode="json", exclude={"owner", "scene"}) for one in own],
        "actions": await people.actions_of(connection, campaign_id, user_id),
        "last_post_or_reminder": str(settled) if settled else None,
    }


async def _erase_characters(connection: Connection, campaign_id: int, caller: Caller) -> None:
    own = [one.id for one in await characters.load(connection, campaign_id) if one.owner == caller.user_id]
    await characters.save(connection, campaign_id, [Character(id=one, name="", deleted=True) for one in own])
    await people.forget_characters(connection, campaign_id, own)
    campaign = await campaigns.get(connection, campaign_id)
    if own and campaign and campaign.board:
        # No entry has this number, so a refresh already under way does not count as this one.
        job = Job(campaign_id, JobKind.BOARD, campaign.board.channel_id, 0, caller.now)
        await jobs.schedule(connection, job)
