"""Exporting a campaign, and restoring an export into another."""

from dataclasses import replace

from bot.campaign import KEPT_FOR_SECONDS, Entry
from bot.documents import StoredChange, dump_change, load_change
from bot.files.export.writer import SavedCampaign
from bot.services.context import Caller, Desk, Table
from bot.services.decisions import Deed, Outcome, record
from bot.services.scheduling import refresh_board
from bot.storage import campaigns, characters, journal
from bot.storage.database import Connection
from engine.character import Character
from engine.errors import Refusal
from engine.events import fact

_BATCH = 250


async def export(desk: Desk, caller: Caller) -> SavedCampaign:
    """A campaign closed lately, here or in this thread's channel, is still its GMs' to export."""

    async def work(connection: Connection) -> SavedCampaign:
        seat = await campaigns.find_own(connection, caller.channel_id, caller.user_id)
        if seat is None and caller.parent_id:
            seat = await campaigns.find_own(connection, caller.parent_id, caller.user_id)
        closed_at = seat.campaign.closed_at if seat and seat.is_gm else None
        if seat and closed_at and caller.now < closed_at + KEPT_FOR_SECONDS:
            return await snapshot(await desk.seat(connection, caller, seat))
        return await snapshot(await desk.open(connection, caller, lock=False))

    return await desk.database.read(work)


async def snapshot(table: Table) -> SavedCampaign:
    table.require_gm()
    connection, campaign = table.connection, table.campaign
    entries = [entry async for entry in journal.walk_back(connection, campaign.id)]
    history: list[tuple[Entry, bytes]] = []
    for start in range(0, len(entries), _BATCH):
        batch = entries[start : start + _BATCH]
        blobs = await journal.reports(connection, campaign.id, [one.number for one in batch])
        history += [(one, blobs[one.number]) for one in batch]
    changes = await journal.all_changes(connection, campaign.id)
    return SavedCampaign(
        campaign.channel_id, campaign.options, table.characters, history, changes[::-1], len(history)
    )


async def check_import(table: Table) -> None:
    table.require_gm()
    if table.party.all:
        raise Refusal("import-needs-empty")


async def restore(table: Table, saved: SavedCampaign) -> Outcome:
    await check_import(table)
    connection, campaign_id = table.connection, table.campaign.id
    moved = saved.channel_id != table.campaign.channel_id

    def place(character: Character) -> Character:
        """Scenes are threads of the former channel."""
        return character.model_copy(update={"scene": None}) if moved and character.scene else character

    def place_before(stored: StoredChange) -> StoredChange:
        change = load_change(stored)
        return (
            dump_change(change._replace(before=place(change.before)))
            if isinstance(change.before, Character)
            else stored
        )

    history, stored = list(saved.history), list(saved.changes)
    await journal.clear(connection, campaign_id)
    await characters.clear(connection, campaign_id)
    await characters.add(connection, campaign_id, [place(one) for one in saved.characters])
    for start in range(0, len(history), _BATCH):
        await journal.add(connection, campaign_id, history[start : start + _BATCH])
    for start in range(0, len(stored), _BATCH):
        changes = [place_before(one) for one in stored[start : start + _BATCH]]
        await journal.add_changes(connection, campaign_id, changes)

    number = history[0][0].number + 1 if history else 1
    await campaigns.set_options(connection, campaign_id, saved.options)
    await campaigns.set_last_entry(connection, campaign_id, number)
    await campaigns.mark_introduced(connection, campaign_id)
    table.campaign = replace(table.campaign, options=saved.options, last_entry=number)
    table.caller.language = saved.options.language
    await refresh_board(table)

    visible = [one for one in saved.characters if not one.deleted and not one.hidden]
    events = [fact("imported", count=len(visible), ruleset_word=f"@ruleset-{saved.options.ruleset}")]
    if moved and any(one.scene for one in visible):
        events.append(fact("scenes-closed"))
    return await record(table, Deed.remark(fact("import"), *events))
