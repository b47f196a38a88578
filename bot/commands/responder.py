"""One responder owns each interaction: it answers in time, whatever its handler does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.commands.delivery import Delivery
from bot.commands.flood import FloodGate
from bot.commands.request import Request
from bot.services.desk import Desk
from bot.views import refusals
from bot.views.messages import Reply
from engine.errors import Refusal

log = logging.getLogger(__name__)
Handler = Callable[[Request], Awaitable[Reply]]
DEFER_AFTER_SECONDS = 1.5
DRAIN_SECONDS = 20


class Responder:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._gate = FloodGate()
        self._answering: set[asyncio.Task[None]] = set()
        self._draining = False

    async def respond(self, interaction: discord.Interaction, handler: Handler) -> None:
        task = asyncio.create_task(self._answer(Request.of(interaction, self.desk), handler))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)
        await asyncio.shield(task)

    async def drain(self) -> None:
        """Finish what is under way, and refuse anything new."""
        self._draining = True
        if self._answering:
            await asyncio.wait(self._answering, timeout=DRAIN_SECONDS)

    async def _answer(self, request: Request, handler: Handler) -> None:
        interaction = request.interaction
        delivery = Delivery(request)
        age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        patience = min(max(DEFER_AFTER_SECONDS - age, 0), DEFER_AFTER_SECONDS)
        work = asyncio.create_task(self._reply(request, handler))
        await asyncio.wait([work], timeout=patience)
        if not work.done():
            await delivery.defer()
        if reply := await work:
            await delivery.send(reply)
            await self._pass_on_notice(request, delivery)

    async def _reply(self, request: Request, handler: Handler) -> Reply | None:
        try:
            self._admit(request)
            return await handler(request)
        except Refusal as refused:
            if refused.key == "delivered-twice":
                return None
            with suppress(Refusal):
                await self.desk.language_for(request.caller)
            return Reply(private=refusals.refusal(request.words, refused))
        except Exception:
            reference = f"{request.interaction.id:x}"[-8:]
            log.exception("Unexpected error, reference %s", reference)
            return Reply(private=refusals.accident(request.words, reference))

    def _admit(self, request: Request) -> None:
        if self._draining:
            raise Refusal("restarting")
        if not request.caller.guild_id:
            raise Refusal("servers-only")
        if not self._gate.admits(request.caller.user_id, request.caller.now):
            raise Refusal("flood")

    async def _pass_on_notice(self, request: Request, delivery: Delivery) -> None:
        if request.caller.notice:
            campaign_id, notice = request.caller.notice
            if await delivery.whisper(request.says(notice)):
                with suppress(Refusal):
                    await self.desk.clear_notice(campaign_id)
