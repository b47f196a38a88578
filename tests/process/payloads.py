"""Discord's objects, with the fields that discord.py needs."""

import itertools
from datetime import timedelta

from discord import Object, Permissions
from discord.utils import snowflake_time, time_snowflake, utcnow

APPLICATION_ID = 900_000_000_000_000_001
EPHEMERAL = 1 << 6
_OPTION_TYPES = {str: 3, int: 4, bool: 5, Object: 6}
_counter = itertools.count()


def snowflake(age=0):
    return time_snowflake(utcnow() - timedelta(seconds=age)) + next(_counter) % (1 << 22)


def user(user_id):
    is_bot = user_id == APPLICATION_ID
    return {
        "id": str(user_id),
        "username": f"u{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": is_bot,
    }


def application():
    return {
        "id": str(APPLICATION_ID),
        "name": "Bivouac",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "0",
        "flags": 0,
    }


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "game", "position": 0, "permission_overwrites": []}


def guild(guild_id):
    return {"id": str(guild_id), "name": "Server", "owner_id": "1", "unavailable": False, "member_count": 3}


def message(message_id, channel_id, body):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(APPLICATION_ID),
        "timestamp": snowflake_time(message_id).isoformat(),
        "edited_timestamp": None,
        "content": body.get("content") or "",
        "embeds": body.get("embeds") or [],
        "components": body.get("components") or [],
        "flags": body.get("flags") or 0,
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def command(interaction, user_id, path, options):
    """A slash command from a member who may manage the server. An `Object` is a user who has left it."""
    name, *subcommands = path.split()
    users = {str(one.id): user(one.id) for one in options.values() if isinstance(one, Object)}
    given = [
        {
            "name": key,
            "type": _OPTION_TYPES[type(one)],
            "value": str(one.id) if isinstance(one, Object) else one,
        }
        for key, one in options.items()
    ]
    for depth, word in enumerate(reversed(subcommands), start=1):
        given = [{"name": word, "type": depth, "options": given}]
    return {
        "id": str(interaction.id),
        "application_id": str(APPLICATION_ID),
        "type": 2,
        "token": interaction.token,
        "version": 1,
        "guild_id": str(interaction.channel.guild_id),
        "channel": channel(interaction.channel.id),
        "member": {
            "user": user(user_id),
            "roles": [],
            "joined_at": None,
            "flags": 0,
            "permissions": str(Permissions(manage_guild=True).value),
        },
        "locale": "fr",
        "attachment_size_limit": 10 * 1024 * 1024,
        "data": {"id": "1", "type": 1, "name": name, "options": given, "resolved": {"users": users}},
    }
