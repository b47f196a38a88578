"""What autocomplete offers: only what the caller may see, and use."""

from bot.services.context import Context
from engine.events import Word
from engine.names import handle


def characters(context: Context, *, any_visible: bool, gm_only: bool) -> list[str]:
    """Those here come first."""
    if gm_only:
        context.require_gm()
    party, user = context.party, context.caller.user_id
    offered = [one for one in party.all if any_visible or context.is_gm or one.owner == user]
    offered.sort(key=lambda one: (one.scene != party.scene, one.absent))
    return [handle(one, party.all) for one in offered]


def gauges(context: Context) -> dict[str, Word]:
    context.require_gm()
    return {key: gauge.name for key, gauge in context.ruleset.gauges(context.ruleset.sheet_type()).items()}


def products(context: Context) -> dict[str, Word]:
    return context.ruleset.products


def stats(context: Context) -> dict[str, Word]:
    return {stat.key: stat.word for stat in context.ruleset.stats}
