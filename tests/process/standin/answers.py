"""What the REST routes read, and how they answer."""

import json

from aiohttp import web

BODY, FILES = web.RequestKey("body", object), web.RequestKey("files", dict)
UNKNOWN_CHANNEL, UNKNOWN_GUILD, UNKNOWN_MESSAGE = 10003, 10004, 10008
UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, ALREADY_ACKNOWLEDGED = 10015, 10062, 40060
MISSING_ACCESS, NOT_A_TEXT_CHANNEL, MISSING_PERMISSIONS, ARCHIVED_THREAD = 50001, 50008, 50013, 50083


class Refused(Exception):
    """With an HTTP status and one of Discord's codes."""


def reply(data, status=200):
    # discord.py wants this exact content type, and takes a 429 without `Via` for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(status, code=0, **details):
    return reply({"message": "Refused by the stand-in", "code": code, **details}, status)


def no_content():
    return web.Response(status=204)
