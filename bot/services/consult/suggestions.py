"""What autocomplete offers: only what the caller may see, and use."""

from bot.services.context import Table
from engine.events import Word
from engine.names import handle


async def characters(table: Table, *, any_visible: bool, gm_only: bool) -> list[str]:
    """Those here come first."""
    if gm_only:
        table.require_gm()
    party, user = table.party, table.caller.user_id
    offered = [one for one in party.all if any_visible or table.is_gm or one.owner == user]
    offered.sort(key=lambda one: (one.scene != party.scene, one.absent))
    return [handle(one, party.all) for one in offered]


async def gauges(table: Table) -> dict[str, Word]:
    table.require_gm()
    return {key: gauge.name for key, gauge in table.ruleset.gauges(table.ruleset.sheet_type()).items()}


async def products(table: Table) -> dict[str, Word]:
    return table.ruleset.products


async def stats(table: Table) -> dict[str, Word]:
    return {stat.key: stat.word for stat in table.ruleset.stats}
