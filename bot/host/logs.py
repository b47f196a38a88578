"""What the running bot writes to its standard error."""

import logging
import traceback
from typing import Any

import discord


class _Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """Frames and types only: an error's message may quote a token or what a player wrote."""
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\n".join(
            f"Traceback:\n{''.join(traceback.format_tb(one.__traceback__))}{type(one).__name__}"
            for one in reversed(chain)
        )


def start_logging() -> None:
    # Never DEBUG: at that level discord.py logs the token and what players type.
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for name in ("bot", "discord.gateway"):
        logging.getLogger(name).setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
