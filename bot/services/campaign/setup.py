"""Opening, tuning and closing campaigns, and a server's defaults."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.campaign import Options, Server
from bot.files.export.writer import SavedCampaign
from bot.locales.catalogue import Language
from bot.services.campaign import exports
from bot.services.context import Caller, Desk, Table
from bot.services.decisions import Deed, record
from bot.services.scheduling import restart_reminders
from bot.storage import campaigns, jobs, servers
from bot.storage.database import Connection
from bot.storage.jobs import JobKind
from engine.errors import Refusal
from engine.events import Report, fact
from engine.names import LONGEST_NAME
from engine.text import tidy


class Opening(NamedTuple):
    ruleset: str | None
    gm: int
    name: str | None


class Profile(NamedTuple):
    options: Options
    gms: list[int]
    channel_id: int


class InTheWay(NamedTuple):
    """A closed campaign that opening another would erase."""

    campaign_id: int


async def open_campaign(
    desk: Desk, caller: Caller, opening: Opening, erase: int | None = None
) -> Profile | InTheWay:
    async def work(connection: Connection) -> Profile | InTheWay:
        server = await servers.get(connection, caller.guild_id)
        if not (caller.is_admin or server.gm_role_id in caller.role_ids):
            raise Refusal("may-not-open")
        if seat := await campaigns.find_own(connection, caller.channel_id, caller.user_id):
            if seat.campaign.closed_at is None:
                raise Refusal("campaign-exists")
            if seat.campaign.id != erase:
                return InTheWay(seat.campaign.id)
            await campaigns.remove(connection, seat.campaign.id)
        options = Options(
            name=opening.name, ruleset=opening.ruleset or server.ruleset, language=server.language
        )
        campaign_id = await campaigns.create(connection, caller.guild_id, caller.channel_id, options)
        await campaigns.add_gm(connection, campaign_id, opening.gm)
        table = await desk.open(connection, caller, lock=True)
        await record(table, Deed.remark(fact("open", ruleset_word=f"@ruleset-{options.ruleset}")))
        return Profile(options, [opening.gm], caller.channel_id)

    return await desk.database.write(work, queue=caller.user_id)


async def profile(table: Table) -> Profile:
    gms = await campaigns.list_gms(table.connection, table.campaign.id)
    return Profile(table.campaign.options, gms, table.campaign.channel_id)


async def set_options(table: Table, changes: dict[str, Any]) -> Profile:
    """`changes` are values for fields of `Options`."""
    table.require_gm()
    options = Options.model_validate(table.campaign.options.model_dump() | changes)
    await record(table, Deed(Report(fact("options"), [], []), options=options))
    if "reminder" in changes:
        await restart_reminders(table, options.reminder)
    return (await profile(table))._replace(options=options)


async def name_gm(table: Table, user_id: int, *, remove: bool) -> Profile:
    table.require_gm_or_admin()
    gms = await campaigns.list_gms(table.connection, table.campaign.id)
    if (user_id in gms) != remove:
        raise Refusal("not-a-gm" if remove else "already-gm", gm_users=[user_id])
    if remove and len(gms) == 1:
        raise Refusal("last-gm")
    await (campaigns.remove_gm if remove else campaigns.add_gm)(table.connection, table.campaign.id, user_id)
    await record(table, Deed.remark(fact("gms")))
    return await profile(table)


async def check_close(table: Table) -> tuple[int, int]:
    """The campaign that would close, and its channel."""
    table.require_gm_or_admin()
    return table.campaign.id, table.campaign.channel_id


async def close(table: Table, campaign_id: int) -> SavedCampaign | None:
    """Only a GM gets the export: it holds the secrets."""
    table.require_gm_or_admin()
    if table.campaign.id != campaign_id:
        raise Refusal("report-gone")
    await record(table, Deed.remark(fact("close")))
    await campaigns.close(table.connection, campaign_id, table.caller.now)
    for kind in JobKind:
        await jobs.cancel(table.connection, campaign_id, kind)
    return await exports.snapshot(table) if table.is_gm else None


async def set_server(desk: Desk, caller: Caller, changes: dict[str, Any]) -> Server:
    """`changes` are values for fields of `Server`."""
    if not caller.is_admin:
        raise Refusal("admin-only")

    async def work(connection: Connection) -> Server:
        server = replace(await servers.get(connection, caller.guild_id), **changes)
        if changes:
            await servers.save(connection, caller.guild_id, server)
        caller.language = Language(server.language)
        return server

    return await desk.database.write(work, queue=caller.user_id)


def read_title(text: str | None) -> str | None:
    if text is None:
        return None
    if not 1 <= len(title := tidy(text)) <= LONGEST_NAME:
        raise Refusal("title-invalid", most=LONGEST_NAME)
    return title
