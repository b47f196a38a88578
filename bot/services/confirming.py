"""A file kept between its preview and its confirmation."""

from bot.services.desk import Table
from bot.storage import uploads
from engine.errors import Refusal


async def keep(table: Table, content: bytes) -> None:
    caller = table.caller
    await uploads.keep(
        table.connection, table.campaign.id, caller.user_id, caller.interaction_id, content, caller.now
    )


async def read(table: Table, upload: int) -> bytes:
    content = await uploads.get(table.connection, table.caller.user_id, upload, table.caller.now)
    if content is None:
        raise Refusal("upload-expired")
    return content


async def take(table: Table, upload: int) -> None:
    """Under the lock, so that a double click imports once."""
    if not await uploads.take(table.connection, table.caller.user_id, upload):
        raise Refusal("upload-expired")
