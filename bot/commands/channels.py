"""What Discord says of the channel in which a command is typed."""

import asyncio
from collections.abc import Sequence

import discord

from bot.services.campaign.places import Place

MOST_READERS_CHECKED = 10


def forum_of(interaction: discord.Interaction) -> discord.ForumChannel | None:
    """Unknown without the bot user: an interaction gives only the id of a post's forum."""
    parent = interaction.channel.parent if isinstance(interaction.channel, discord.Thread) else None
    return parent if isinstance(parent, discord.ForumChannel) else None


def channel_name(interaction: discord.Interaction) -> str | None:
    return getattr(interaction.channel, "name", None)


def channel_names(interaction: discord.Interaction) -> dict[int, str]:
    guild = interaction.guild
    return {one.id: one.name for one in (*guild.channels, *guild.threads)} if guild else {}


def place_id(interaction: discord.Interaction) -> int:
    """A forum post stands for its whole forum."""
    forum = forum_of(interaction)
    return forum.id if forum else interaction.channel_id or 0


async def place_for(interaction: discord.Interaction, players: Sequence[int]) -> Place:
    forum = forum_of(interaction)
    name = forum.name if forum else channel_name(interaction)
    return Place(place_id(interaction), name, await _is_private(interaction, players))


async def _is_private(interaction: discord.Interaction, players: Sequence[int]) -> bool:
    """Many servers close every channel to @everyone, so the players themselves are looked up."""
    guild, channel = interaction.client.get_guild(interaction.guild_id or 0), interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        return True
    known = guild and guild.get_channel(getattr(channel, "parent_id", None) or interaction.channel_id or 0)
    if not guild or not known:
        return False
    found = await asyncio.gather(
        *map(guild.fetch_member, players[:MOST_READERS_CHECKED]), return_exceptions=True
    )
    readers: list[discord.Member | discord.Role] = [one for one in found if isinstance(one, discord.Member)]
    return not all(known.permissions_for(one).view_channel for one in readers or [guild.default_role] if one)
