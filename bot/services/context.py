"""Opening a campaign for one caller, in one transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from bot.campaign import Campaign
from bot.locales.catalogue import Language
from bot.services.projection import Party
from bot.storage import campaigns, characters, servers
from bot.storage.database import Connection, Database
from engine.character import Character
from engine.dice import Dice
from engine.errors import Refusal
from engine.play import Play
from engine.rulesets.registry import AnyRuleset

T = TypeVar("T")


@dataclass
class Caller:
    """Who asks, from where and when. The last two fields are filled in once their campaign is known."""

    interaction_id: int
    user_id: int
    guild_id: int
    channel_id: int
    parent_id: int | None
    now: int
    is_admin: bool = False
    role_ids: frozenset[int] = frozenset()
    language: Language | None = None
    notice: tuple[int, str] | None = None


@dataclass
class Table:
    """A campaign as it stands within one transaction."""

    connection: Connection
    dice: Dice
    caller: Caller
    campaign: Campaign
    is_gm: bool
    characters: list[Character]
    """Hidden and deleted ones too. Anything that is shown comes from `party` or `public`."""
    journalled: bool = field(default=False, init=False)

    @cached_property
    def ruleset(self) -> AnyRuleset:
        return self.campaign.options.rules

    @cached_property
    def by_id(self) -> dict[int, Character]:
        return {one.id: one for one in self.characters}

    @cached_property
    def party(self) -> Party:
        """The characters that the caller may see."""
        return Party(self.characters, self.caller.channel_id, secrets=self.is_gm)

    @cached_property
    def public(self) -> Party:
        return Party(self.characters, self.caller.channel_id, secrets=False)

    def play(self, ruleset: AnyRuleset | None = None) -> Play:
        turn_length = self.campaign.options.turn_length
        return Play(ruleset or self.ruleset, self.dice, by_gm=self.is_gm, turn_length=turn_length)

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Refusal("gm-only")

    def require_gm_or_admin(self) -> None:
        if not (self.is_gm or self.caller.is_admin):
            raise Refusal("gm-or-admin-only")

    def reserve(self, **options: object) -> None:
        """Refuse a player who gave any of these options."""
        for name, value in options.items():
            if value is not None and not self.is_gm:
                raise Refusal("option-gm-only", option=name)


UseCase = Callable[[Table], Awaitable[T]]


class Desk:
    def __init__(self, database: Database, dice: Dice) -> None:
        self.database = database
        self.dice = dice

    async def act(self, caller: Caller, use_case: UseCase[T]) -> T:
        """Run a use case under the campaign's lock."""

        async def work(connection: Connection) -> T:
            table = await self.open(connection, caller, lock=True)
            result = await use_case(table)
            if not table.journalled:
                await campaigns.set_last_entry(connection, table.campaign.id, table.campaign.last_entry - 1)
            return result

        return await self.database.write(work, queue=caller.user_id)

    async def look(self, caller: Caller, use_case: UseCase[T]) -> T:
        """Run a use case that only reads."""

        async def work(connection: Connection) -> T:
            return await use_case(await self.open(connection, caller, lock=False))

        return await self.database.read(work)

    async def language_for(self, caller: Caller) -> Language:
        async def work(connection: Connection) -> Language:
            seat = await campaigns.find(connection, caller.channel_id, caller.parent_id, caller.user_id)
            if seat:
                return seat.campaign.options.language
            return (await servers.get(connection, caller.guild_id)).language

        caller.language = caller.language or await self.database.read(work)
        return caller.language

    async def clear_notice(self, campaign_id: int) -> None:
        await self.database.write(lambda connection: campaigns.set_notice(connection, campaign_id, None))

    async def seat(self, connection: Connection, caller: Caller, seat: campaigns.Seat) -> Table:
        campaign, is_gm = seat
        caller.language = campaign.options.language
        if is_gm and campaign.notice:
            caller.notice = (campaign.id, campaign.notice)
        cast = await characters.load(connection, campaign.id)
        return Table(connection, self.dice, caller, campaign, is_gm, cast)

    async def open(self, connection: Connection, caller: Caller, *, lock: bool) -> Table:
        seat = await campaigns.find(
            connection, caller.channel_id, caller.parent_id, caller.user_id, lock=lock
        )
        if seat is None:
            raise Refusal("no-campaign")
        return await self.seat(connection, caller, seat)
