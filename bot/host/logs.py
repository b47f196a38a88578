"""What the running bot writes to its standard error."""

import logging

import discord


def start_logging() -> None:
    # Never DEBUG: at that level discord.py logs the token and what players type.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for name in ("bot", "discord.gateway"):
        logging.getLogger(name).setLevel(logging.INFO)
    logging.getLogger("discord.shard").addFilter(_without_traceback)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _without_traceback(record: logging.LogRecord) -> bool:
    """A lost gateway is routine, and discord.py reconnects: its cause is enough."""
    if record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]!r})", None
        record.exc_info = None
    return True
