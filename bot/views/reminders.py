"""The one message that pings."""

from bot.locales.catalogue import catalogue
from bot.services.campaign.reminders import Reminder
from bot.views.messages import Message


def reminder(due: Reminder) -> Message:
    players = list(due.turns)
    content = catalogue(due.language).say("reminder", player_users=players, count=len(players))
    return Message(content=content, pings=players)
