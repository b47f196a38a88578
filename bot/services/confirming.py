"""A file kept between its preview and its confirmation, which holds only under the rules previewed."""

import hashlib
import json

from bot.services.context import Table
from bot.storage import uploads
from engine.errors import Refusal


async def keep(table: Table, content: bytes) -> None:
    caller, stamped = table.caller, _stamp(table) + content
    await uploads.keep(
        table.connection, table.campaign.id, caller.user_id, caller.interaction_id, stamped, caller.now
    )


async def read(table: Table, upload: int) -> bytes:
    caller, stamp = table.caller, _stamp(table)
    stamped = await uploads.get(table.connection, table.campaign.id, caller.user_id, upload, caller.now)
    if stamped is None or not stamped.startswith(stamp):
        raise Refusal("upload-expired")
    return stamped.removeprefix(stamp)


async def take(table: Table, upload: int) -> None:
    """Under the lock, so that a double click imports once."""
    await read(table, upload)
    await uploads.drop(table.connection, table.campaign.id, table.caller.user_id)


def _stamp(table: Table) -> bytes:
    options = table.campaign.options
    rules = json.dumps([options.ruleset, options.house_rules.get(options.ruleset)], sort_keys=True)
    return hashlib.sha256(rules.encode()).digest()
