"""Getting a reply to Discord. Its action is already committed: when one way fails, try the next."""

import logging
from collections.abc import Awaitable
from dataclasses import replace

import aiohttp
import discord

from bot.commands.request import Request
from bot.views import refusals
from bot.views.messages import Form, Message, Reply
from bot.views.sending import to_edit, to_modal, to_send
from engine.errors import Refusal

log = logging.getLogger(__name__)
UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
INVALID_MESSAGE = 50035


class Delivery:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._interaction = request.interaction
        self._deferred = False

    async def defer(self) -> None:
        """Ephemerally, since the answer may yet be a refusal."""
        self._deferred = await self._try(self._interaction.response.defer(ephemeral=True, thinking=True))

    async def send(self, reply: Reply) -> None:
        if reply.form:
            await self._open(reply.form)
        elif self._deferred:
            await self._after_defer(reply)
        else:
            await self._at_once(reply)

    async def whisper(self, message: Message) -> bool:
        if self._interaction.response.type is discord.InteractionResponseType.modal:
            return False
        if self._interaction.response.is_done():
            return await self._try(self._interaction.followup.send(**to_send(message), ephemeral=True))
        return await self._try(self._interaction.response.send_message(**to_send(message), ephemeral=True))

    async def _open(self, form: Form) -> None:
        if self._deferred:
            await self._after_defer(
                Reply(private=refusals.refusal(self._request.words, Refusal("form-too-late")))
            )
        else:
            await self._try(self._interaction.response.send_modal(to_modal(form)))

    async def _at_once(self, reply: Reply) -> None:
        response = self._interaction.response
        if reply.update:
            await self._try(response.edit_message(**to_edit(reply.update)))
        if reply.public:
            answer = self._interaction.followup.send if response.is_done() else response.send_message
            if not await self._try(answer(**to_send(reply.public))) and not await self._post(reply.public):
                await self._keep_private(reply.public)
        if reply.private:
            await self.whisper(reply.private)

    async def _after_defer(self, reply: Reply) -> None:
        # The deferred reply is ephemeral for good, and a follow-up would only fill it in: edit it first.
        private = reply.private or reply.update
        await self._try(
            self._interaction.edit_original_response(**to_edit(private or self._request.says("done")))
        )
        if not reply.public:
            return
        if await self._post(reply.public) or await self._try(
            self._interaction.followup.send(**to_send(reply.public))
        ):
            if not private:
                await self._try(self._interaction.delete_original_response())
        else:
            await self._keep_private(reply.public)

    async def _post(self, message: Message) -> bool:
        channel = self._interaction.client.get_partial_messageable(self._request.caller.channel_id)
        return await self._try(channel.send(**to_send(message)))

    async def _keep_private(self, message: Message) -> None:
        await self.whisper(replace(message, content=self._request.words.say("could-not-post"), pings=()))

    async def _try(self, call: Awaitable[object]) -> bool:
        try:
            await call
        except UNREACHABLE as error:
            # The error itself is not logged: its text may hold a token or what a player wrote.
            code = getattr(error, "code", None)
            level = logging.ERROR if code == INVALID_MESSAGE else logging.WARNING
            log.log(level, "Interaction %s: %s, code %s", self._interaction.id, type(error).__name__, code)
            return False
        return True
