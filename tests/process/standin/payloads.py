"""Discord's objects, with the fields that discord.py needs."""

from discord import ChannelType, Permissions
from discord.utils import snowflake_time

from tests.process.standin.world import APPLICATION_ID, BOT

WEBHOOK_ID = 800_000_000_000_000_001


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"u{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION_ID,
    }


def member(server, user_id):
    return {
        "user": user(user_id),
        "nick": server.names.get(user_id),
        "roles": [],
        "joined_at": None,
        "flags": 0,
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


def channel(one):
    common = {
        "id": str(one.id),
        "guild_id": str(one.guild_id),
        "type": one.kind.value,
        "name": one.name,
        "last_message_id": str(one.messages[-1].id) if one.messages else None,
    }
    if one.parent is None:
        denied = {
            APPLICATION_ID: one.denied,
            **dict.fromkeys(one.hidden_from, Permissions(view_channel=True)),
        }
        overwrites = [
            {"id": str(user_id), "type": 1, "allow": "0", "deny": str(rights.value)}
            for user_id, rights in denied.items()
            if rights.value
        ]
        return {**common, "position": 0, "permission_overwrites": overwrites}
    return {
        **common,
        "parent_id": str(one.parent.id),
        "owner_id": "1",
        "message_count": len(one.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": one.archived,
            "locked": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": (one.archived_at or snowflake_time(one.id)).isoformat(),
        },
    }


def guild(server, channels=()):
    """It lists every channel, seen or not, but only the active threads that the bot can see."""
    own = [one for one in channels if one.server is server and not one.deleted]
    return {
        "id": str(server.id),
        "name": "Server",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 3,
        "roles": [{"id": str(server.id), "name": "@everyone", "permissions": str(BOT.value)}],
        "members": [member(server, APPLICATION_ID)],
        "channels": [channel(one) for one in own if one.kind in (ChannelType.text, ChannelType.forum)],
        "threads": [channel(one) for one in own if one.parent and one.visible and not one.archived],
    }


def attachment(base, owner_id, name, content):
    url = f"{base}/cdn/{owner_id}/{name}"
    return {"id": str(owner_id), "filename": name, "size": len(content), "url": url, "proxy_url": url}


def message(base, one):
    payload = {
        "id": str(one.id),
        "channel_id": str(one.channel.id),
        "type": 0,
        "author": user(one.author_id),
        "timestamp": snowflake_time(one.id).isoformat(),
        "edited_timestamp": None,
        "content": one.body.get("content") or "",
        "embeds": one.body.get("embeds") or [],
        "components": one.body.get("components") or [],
        "flags": one.body.get("flags") or 0,
        "attachments": [attachment(base, one.id, *file) for file in one.files.items()],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": one.pinned,
        "tts": False,
    }
    if one.webhook_name:
        payload["webhook_id"] = str(WEBHOOK_ID)
        payload["author"] = {**user(WEBHOOK_ID), "username": one.webhook_name, "bot": True}
    if cause := one.answers:
        payload["webhook_id"] = payload["application_id"] = str(APPLICATION_ID)
        payload["interaction_metadata"] = {
            "id": str(cause.id),
            "type": cause.event["type"],
            "user": user(cause.user_id),
            "authorizing_integration_owners": cause.event["authorizing_integration_owners"],
        }
    return payload
