"""Who has posted, for reminders. Only a message's author and id are read, never its content."""

from contextlib import suppress
from functools import partial

import discord

from bot.campaign import Campaign, Where
from bot.commands.delivery import UNREACHABLE
from bot.services.campaign import reminders
from bot.services.runner import Runner
from bot.storage import posts

MOST_CHANNELS_READ = 20
MOST_MESSAGES_READ = 300


def author_of(message: discord.Message) -> int | str | None:
    """A member's id, or the name under which a webhook posts for one."""
    if not message.guild or message.is_system() or message.interaction_metadata:
        return None
    if message.webhook_id:
        return message.author.name
    return None if message.author.bot else message.author.id


async def note(runner: Runner, message: discord.Message) -> None:
    """Most messages are not a player's, and cost one read."""
    assert message.guild
    where = Where(message.guild.id, message.channel.id, getattr(message.channel, "parent_id", None))
    await _note(runner, where, [message])


async def read_missed(
    client: discord.Client, runner: Runner, campaign: Campaign, here: Where, owed: reminders.Reminder
) -> None:
    """Posts made while the bot was away. Where it may not read history, it knows what it has heard."""
    guild = client.get_guild(campaign.guild_id)
    if guild is None or not owed.turns:
        return
    since = min(owed.turns.values())
    channels: list[discord.TextChannel | discord.VoiceChannel | discord.Thread]
    channels = [*guild.text_channels, *guild.voice_channels, *guild.threads]
    active = [
        Where(guild.id, one.id, getattr(one, "parent_id", None))
        for one in channels
        if (one.last_message_id or 0) > since
    ]
    covered = dict.fromkeys([here, *(one for one in active if campaign.place_of(one))])
    for where in list(covered)[:MOST_CHANNELS_READ]:
        channel = client.get_partial_messageable(where.channel_id, guild_id=guild.id)
        with suppress(*UNREACHABLE):
            history = channel.history(limit=MOST_MESSAGES_READ, after=discord.Object(since))
            await _note(runner, where, [one async for one in history])


async def _note(runner: Runner, where: Where, messages: list[discord.Message]) -> None:
    """`messages` come oldest first."""
    latest = {author: one.id for one in messages if (author := author_of(one))}
    if not latest or (snapshot := await runner.snapshot(where)) is None:
        return
    for author, message_id in latest.items():
        if player := reminders.player_behind(snapshot, author):
            post = partial(
                posts.note_post, campaign_id=snapshot.campaign.id, user_id=player, message_id=message_id
            )
            await runner.database.write(post)
