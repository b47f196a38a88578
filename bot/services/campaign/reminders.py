"""Who owes a post since the GM's last turn."""

from collections.abc import Sequence
from contextlib import aclosing
from typing import NamedTuple

from bot.campaign import Campaign
from bot.locales.catalogue import Language
from bot.services.campaign import notices
from bot.services.context import Table
from bot.services.decisions import Deed, record
from bot.services.play.playing import STRETCHES
from bot.services.projection import Party
from bot.storage import campaigns, characters, jobs, journal, posts
from bot.storage.database import Connection, Database
from bot.storage.jobs import Job
from engine.character import Character
from engine.errors import Refusal
from engine.events import fact

MOST_PINGS = 80
"""As many mentions as one message holds."""
MOST_ENTRIES_READ = 1000


class Reminder(NamedTuple):
    language: Language
    turns: dict[int, int]
    """Each player to ping, and the interaction id of the turn that they have not answered."""


async def remind(table: Table) -> Reminder:
    table.require_gm()
    reminder = await _owing(table.connection, table.campaign, table.public.present)
    if not reminder.turns:
        raise Refusal("nobody-to-remind")
    await posts.note_reminded(table.connection, table.campaign.id, reminder.turns)
    await record(table, Deed.remark(fact("remind")))
    return reminder


async def due(connection: Connection, job: Job) -> Reminder | None:
    """Even if the turn that asked for it was undone: the one before may still be unanswered."""
    campaign = await campaigns.get(connection, job.campaign_id)
    if not campaign or not campaign.options.reminder:
        return None
    party = Party(await characters.load(connection, campaign.id), job.channel_id, secrets=False)
    if party.scene is None and job.channel_id != campaign.channel_id:
        return None  # Its scene has closed.
    reminder = await _owing(connection, campaign, party.present)
    return reminder if reminder.turns else None


async def sent(connection: Connection, job: Job, reminder: Reminder) -> None:
    if await campaigns.get(connection, job.campaign_id):
        await posts.note_reminded(connection, job.campaign_id, reminder.turns)
        await jobs.finish(connection, job)


async def failed(connection: Connection, job: Job, notice: str) -> None:
    await notices.leave(connection, job.campaign_id, notice)
    await jobs.finish(connection, job)


async def note_post(database: Database, user_id: int, channel_ids: list[int], message_id: int) -> None:
    """Most messages are not a player's, and cost one read."""
    campaign_id = await database.read(
        lambda connection: posts.campaign_played_by(connection, user_id, channel_ids)
    )
    if campaign_id is not None:
        await database.write(
            lambda connection: posts.note_post(connection, campaign_id, user_id, message_id), queue=user_id
        )


async def _owing(connection: Connection, campaign: Campaign, present: Sequence[Character]) -> Reminder:
    gms = await campaigns.list_gms(connection, campaign.id)
    waiting = {one.id: one.owner for one in present if one.owner and one.owner not in gms}
    settled = await posts.settled_until(connection, campaign.id)
    played: set[int | None] = set()
    turns: dict[int, int] = {}
    async with aclosing(journal.walk_back(connection, campaign.id)) as entries:
        async for entry in entries:
            if not waiting or entry.number < campaign.last_entry - MOST_ENTRIES_READ:
                break
            if entry.undone_by or entry.secret or entry.kind not in STRETCHES:
                continue
            if not entry.by_gm:
                played.add(entry.actor_id)  # A player's own command is as good as a post.
            elif entry.kind == "turn":
                for owner in [waiting.pop(one) for one in entry.touched if one in waiting]:
                    if owner not in played and settled.get(owner, 0) < entry.interaction_id:
                        turns.setdefault(owner, entry.interaction_id)
    return Reminder(campaign.options.language, dict(list(turns.items())[:MOST_PINGS]))
