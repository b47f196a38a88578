"""A campaign and its journal, as every layer of the bot speaks of them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from bot.kinds import Kind, kind_of
from bot.locales.catalogue import Language
from engine.character import Character
from engine.durations import DAY
from engine.rulesets.registry import DEFAULT_RULESET, AnyRuleset, load

OPTIONS = 0
"""Stands for the campaign's options among the ids of the characters that an entry touched."""
UNDO_WINDOW = 200
MOST_CHARACTERS = 100
MOST_PER_PLAYER = 10
LONGEST_REASON = 200
LONGEST_REMINDER = 60 * DAY
KEPT_FOR_SECONDS = 30 * DAY * 60
"""How long a closed campaign, or a server that removed the bot, is kept."""


class Options(BaseModel):
    """All that undo may rewind of a campaign itself."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str | None = None
    ruleset: str = DEFAULT_RULESET
    language: Language = Language.FR
    turn_length: int | None = Field(None, ge=1, le=DAY)
    reminder: int | None = Field(None, ge=1, le=LONGEST_REMINDER)
    """Real minutes."""
    house_rules: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """An overlay for each ruleset."""

    @property
    def rules(self) -> AnyRuleset:
        return load(self.ruleset, self.house_rules.get(self.ruleset))


class Board(NamedTuple):
    channel_id: int
    message_id: int


@dataclass(frozen=True)
class Campaign:
    id: int
    guild_id: int
    channel_id: int
    options: Options
    last_entry: int
    introduced: bool
    """Its first report has said how to pass a whole day."""
    board: Board | None
    notice: str | None
    """The key of a sentence that the next GM to use a command must read."""
    closed_at: int | None


@dataclass(frozen=True)
class Server:
    ruleset: str = DEFAULT_RULESET
    language: Language = Language.FR
    gm_role_id: int | None = None


@dataclass(frozen=True)
class Entry:
    """A line of the journal, without its report."""

    number: int
    interaction_id: int
    actor_id: int | None
    at: int
    """Unix seconds."""
    kind: str
    touched: tuple[int, ...] = ()
    by_gm: bool = False
    secret: bool = False
    rolled: bool = False
    undoable: bool = False
    undone_by: int | None = None
    reason: str | None = None

    @property
    def policy(self) -> Kind:
        return kind_of(self.kind)


class Change(NamedTuple):
    """What a character or the options were before an entry. `None`: the character did not exist."""

    number: int
    entity: int
    before: Character | Options | None
