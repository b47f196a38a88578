"""What a job that has given up leaves for the GM's next command."""

from bot.storage import campaigns
from bot.storage.database import Connection

REMINDER = "notice-reminder"
_BOTH = "notice-board-and-reminder"


async def leave(connection: Connection, campaign_id: int, notice: str) -> None:
    """A campaign holds one notice, and a lost channel stops the board and the reminders alike."""
    campaign = await campaigns.get(connection, campaign_id)
    unread = campaign.notice if campaign else None
    both = unread == _BOTH or (unread not in (None, notice) and REMINDER in (unread, notice))
    await campaigns.set_notice(connection, campaign_id, _BOTH if both else notice)
