"""The payloads of what a member does: a command, a click, a form."""

from collections import defaultdict

from discord import Object

from tests.process.standin import payloads
from tests.process.standin.world import APPLICATION_ID, Channel, Member, Upload, snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5
_BUTTON, _TEXT_INPUT, _LABEL = 2, 4, 18
_OPTION_TYPES = {str: 3, int: 4, bool: 5, Object: 6, Member: 6, Channel: 7, float: 10, Upload: 11}


def event(world, interaction, kind, data, *, permissions, locale, with_channel):
    channel = interaction.channel
    payload = {
        "id": str(interaction.id),
        "application_id": str(APPLICATION_ID),
        "type": kind,
        "token": interaction.token,
        "version": 1,
        "guild_id": str(channel.guild_id),
        "guild": {"id": str(channel.guild_id), "locale": "fr", "features": []},
        "member": {
            **payloads.member(channel.server, interaction.user_id),
            "permissions": str(permissions.value),
        },
        "app_permissions": str(channel.permissions.value),
        "authorizing_integration_owners": {"0": str(channel.guild_id)},
        "context": 0,
        "locale": locale,
        "attachment_size_limit": 10 * 1024 * 1024,
        "data": data,
    }
    if with_channel:
        payload |= {"channel": payloads.channel(channel), "channel_id": str(channel.id)}
    if interaction.clicked:
        payload["message"] = payloads.message(world.url, interaction.clicked)
    return payload


def command(world, server, path, options, focused=None):
    name, *subcommands = path.split()
    resolved = defaultdict(dict)
    given = [
        {"name": key, "type": _OPTION_TYPES[type(one)], "value": _resolve(world, server, one, resolved)}
        | ({"focused": True} if key == focused else {})
        for key, one in options.items()
    ]
    for depth, word in enumerate(reversed(subcommands), start=1):
        given = [{"name": word, "type": depth, "options": given}]
    return {"id": "1", "type": 1, "name": name, "options": given, "resolved": resolved}


def click(custom_id):
    return {"component_type": _BUTTON, "custom_id": custom_id}


def submission(form, values):
    def filled(one):
        if "components" in one:
            return {"type": one["type"], "components": [filled(child) for child in one["components"]]}
        if one["type"] == _LABEL:
            return {"type": _LABEL, "component": filled(one["component"])}
        untouched = (one.get("value") or "") if one["type"] == _TEXT_INPUT else []
        value = values.get(one.get("custom_id"), untouched)
        key = "values" if isinstance(value, list) else "value"
        return {"type": one["type"], "custom_id": one.get("custom_id"), key: value}

    return {"custom_id": form["custom_id"], "components": [filled(one) for one in form["components"]]}


def _resolve(world, server, value, resolved):
    """An object travels as its id, with its details apart."""
    match value:
        case Upload():
            key = snowflake()
            world.uploads[key] = value.content
            resolved["attachments"][str(key)] = payloads.attachment(world.url, key, *value)
            return str(key)
        case Channel():
            resolved["channels"][str(value.id)] = {**payloads.channel(value), "permissions": "0"}
        case Member():
            resolved["users"][str(value.id)] = payloads.user(value.id)
            resolved["members"][str(value.id)] = payloads.member(server, value.id)
        case Object():
            resolved["users"][str(value.id)] = payloads.user(value.id)
        case _:
            return value
    return str(value.id)
