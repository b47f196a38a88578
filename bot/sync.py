"""Telling Discord about the commands, only when they have changed."""

import hashlib
import json
import logging
from functools import partial
from typing import Any

from discord import app_commands

from bot.commands.delivery import UNREACHABLE
from bot.commands.registry import Translator
from bot.storage import syncs
from bot.storage.database import Database
from engine.errors import Refusal

log = logging.getLogger(__name__)


async def sync_commands(
    tree: app_commands.CommandTree[Any], database: Database, *, english_names: bool = False
) -> None:
    """A failure is not fatal: the commands that Discord already has keep working."""
    translator, application_id = Translator(english_names=english_names), tree.client.application_id or 0
    await tree.set_translator(translator)
    payload = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    fingerprint = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    try:
        sent = await database.read(partial(syncs.last, application_id=application_id))
        # The database may be a restored one, or the commands may have been wiped from outside.
        if sent != fingerprint or {one.name for one in await tree.fetch_commands()} != {
            one["name"] for one in payload
        }:
            await tree.sync()
            await database.write(partial(syncs.note, application_id=application_id, fingerprint=fingerprint))
            log.info("The commands are synced")
    except (*UNREACHABLE, app_commands.AppCommandError, Refusal) as error:
        log.warning("The command sync failed, and will be tried again at the next start: %s", error)
