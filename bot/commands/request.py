"""What a handler is given: who asks, and the way to the services."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec, TypeVar

import discord

from bot.files.faults import LARGEST_FILE, check_size
from bot.locales.catalogue import Catalogue, Language, catalogue
from bot.services.context import Caller, Desk, Table
from bot.services.decisions import Outcome
from bot.views import reports
from bot.views.messages import Message, Reply, card
from engine.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
Service = Callable[Concatenate[Table, P], Awaitable[T]]
_QUICK_RECORDS = 12


@dataclass
class Request:
    interaction: discord.Interaction
    desk: Desk
    caller: Caller

    @classmethod
    def of(cls, interaction: discord.Interaction, desk: Desk) -> "Request":
        channel, user = interaction.channel, interaction.user
        caller = Caller(
            interaction_id=interaction.id,
            user_id=user.id,
            guild_id=interaction.guild_id or 0,
            channel_id=interaction.channel_id or 0,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            now=int(discord.utils.utcnow().timestamp()),
            is_admin=interaction.permissions.manage_guild or interaction.permissions.administrator,
            role_ids=frozenset(role.id for role in getattr(user, "roles", ()) if role),
        )
        return cls(interaction, desk, caller)

    @property
    def words(self) -> Catalogue:
        """In the campaign's language, once a service has opened it."""
        return catalogue(self.caller.language or Language.FR)

    async def local_words(self) -> Catalogue:
        """In the language of this channel, for a handler that opens no campaign."""
        return catalogue(await self.desk.language_for(self.caller))

    async def act(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.desk.act(self.caller, lambda table: service(table, *args, **kwargs))

    async def look(self, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.desk.look(self.caller, lambda table: service(table, *args, **kwargs))

    async def play(self, service: Service[P, Outcome], /, *args: P.args, **kwargs: P.kwargs) -> Reply:
        return await self.report(await self.act(service, *args, **kwargs))

    async def report(self, outcome: Outcome) -> Reply:
        records = sum(len(seen.records) for seen in (outcome.public, outcome.private) if seen)
        if records <= _QUICK_RECORDS:
            return reports.outcome(self.words, outcome)
        return await asyncio.to_thread(reports.outcome, self.words, outcome)

    def says(self, key: str, /, **details: object) -> Message:
        return card(self.words.say(key, **details))

    def confirmed(self, reply: Reply) -> Reply:
        """Also take the answered question's buttons away."""
        return replace(reply, update=self.says("done"))

    def check_asker(self, user_id: str) -> None:
        """A confirmation belongs to whoever asked for it."""
        if int(user_id) != self.caller.user_id:
            raise Refusal("not-your-question")


async def download(attachment: discord.Attachment, most: int = LARGEST_FILE) -> bytes:
    check_size(attachment.size, most)
    try:
        return await attachment.read()
    except discord.HTTPException:
        raise Refusal("file-unreachable") from None


def person(member: discord.Member | discord.User | None) -> int | None:
    if member and member.bot:
        raise Refusal("member-is-bot")
    return member.id if member else None
