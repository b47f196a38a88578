"""What Discord remembers: servers, channels, messages and interactions."""

import itertools
import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from discord import ChannelType, Permissions
from discord.utils import time_snowflake, utcnow

APPLICATION_ID = 900_000_000_000_000_001
SERVERS = [(200_000_000_000 + shard) << 22 for shard in range(2)]
"""The first two. With two shards, one is on each."""
EPHEMERAL = 1 << 6
MEMBER = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
ADMIN = MEMBER | Permissions(manage_guild=True)
BOT = MEMBER | Permissions(pin_messages=True)
_counter = itertools.count()


def snowflake(age=0):
    return time_snowflake(utcnow() - timedelta(seconds=age)) + next(_counter) % (1 << 22)


class Member(NamedTuple):
    """As an option's value. A `discord.Object` is a user who has left the server."""

    id: int


class Upload(NamedTuple):
    """As an option's value."""

    name: str
    content: bytes


@dataclass(eq=False)
class Server:
    id: int
    has_bot: bool = True
    names: dict = field(default_factory=dict)


@dataclass(eq=False)
class Channel:
    server: Server
    name: str
    kind: ChannelType = ChannelType.text
    parent: "Channel | None" = None
    id: int = field(default_factory=snowflake)
    denied: Permissions = field(default_factory=Permissions.none)
    hidden_from: tuple = ()
    """The members who cannot see it."""
    archived_at: datetime | None = None
    deleted: bool = False
    messages: list = field(default_factory=list, repr=False)
    """Oldest first, without the ephemeral and the deleted."""

    @property
    def guild_id(self):
        return self.server.id

    @property
    def archived(self):
        return self.archived_at is not None

    @property
    def permissions(self):
        """The bot's. A thread has its parent's, and whoever cannot see a channel has none there."""
        granted = BOT & ~(self.parent or self).denied
        return granted if self.server.has_bot and granted.view_channel else Permissions.none()

    @property
    def visible(self):
        """To the bot, which nobody has added to a private thread."""
        return self.permissions.view_channel and self.kind is not ChannelType.private_thread

    @property
    def pins(self):
        return [one for one in self.messages if one.pinned]


@dataclass(eq=False)
class Message:
    channel: Channel
    body: dict
    files: dict = field(default_factory=dict)
    """Each attachment's bytes, by name."""
    id: int = field(default_factory=snowflake)
    author_id: int = APPLICATION_ID
    webhook_name: str | None = None
    answers: "Interaction | None" = field(default=None, repr=False)
    """For a response or a follow-up."""
    pinned: bool = False
    deleted: bool = False

    @property
    def ephemeral(self):
        return bool((self.body.get("flags") or 0) & EPHEMERAL)

    @property
    def text(self):
        parts = [self.body.get("content")]
        for embed in self.body.get("embeds") or []:
            parts += [embed.get("title"), embed.get("description")]
            parts += [f"{one['name']}\n{one['value']}" for one in embed.get("fields", [])]
        return "\n".join(filter(None, parts))

    @property
    def buttons(self):
        """The custom id of each, by label."""
        rows = self.body.get("components") or []
        return {one.get("label"): one.get("custom_id") for row in rows for one in row["components"]}

    def edit(self, body, files):
        """Whether a message is ephemeral never changes."""
        self.body = {**self.body, **body, "flags": self.body.get("flags")}
        if files or "attachments" in body:
            self.files = files

    def delete(self):
        self.deleted = True
        if not self.ephemeral:
            self.channel.messages.remove(self)


@dataclass(eq=False)
class Interaction:
    id: int
    channel: Channel
    user_id: int
    expired: bool = False
    """Set by a test rather than by a clock, so that a loaded machine fails nothing."""
    clicked: Message | None = None
    token: str = field(default_factory=secrets.token_urlsafe)
    event: dict | None = field(default=None, repr=False)
    callback: int | None = None
    original: Message | None = None
    """Its response, or the clicked message that it updated."""
    form: dict | None = None
    choices: list | None = None
    messages: list = field(default_factory=list)
    """Its response, then its follow-ups and the channel's posts whose nonce is its id."""

    @property
    def public(self):
        return [one.text for one in self.messages if not one.ephemeral and not one.deleted]

    @property
    def private(self):
        return [one.text for one in self.messages if one.ephemeral and one.text and not one.deleted]

    @property
    def refusal(self):
        return next((text for text in self.private if text.startswith("✋")), None)


class World:
    """Everything by id, so that no request scans."""

    def __init__(self):
        self.url = None
        self.servers = {one: Server(one) for one in SERVERS}
        self.channels, self.messages, self.uploads = {}, {}, {}
        self.interactions = {}
        """By token."""
        self.by_nonce = {}
        """The interactions again: the bot gives their id as the nonce of a post."""
