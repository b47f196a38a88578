"""Staying connected to Discord's gateway.

discord.py's shards reconnect in three ways. When a socket closes before HELLO, one of them ends the process
and another tries again with no pause; none counts its logins. Here there is one way.
"""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from http import HTTPStatus

import aiohttp
import discord
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.shard import EventItem, EventType, Shard
from yarl import URL

log = logging.getLogger(__name__)
CONNECT_SECONDS = 60
LONGEST_PAUSE_SECONDS = 120
STEADY_SECONDS = 60
"""A connection that ends sooner counts as a failed try."""
TRIES_AT_RESUME_ADDRESS = 3
SPARE_LOGINS = 10
"""Discord resets a token that uses up its day's logins, and other shards may be logging in too."""
# A fatal close code raises `ConnectionClosed`, which is none of these.
_PASSING = (
    ReconnectWebSocket,
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
)


class SteadyClient(discord.AutoShardedClient):
    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        dialer = _Dialer(self, gateway, shard_id)
        socket = await dialer.dial(initial=initial)
        # discord.py has no public way to give a client another kind of shard.
        shard = _SteadyShard(socket, self, self._AutoShardedClient__queue.put_nowait, dialer)  # type: ignore[attr-defined]
        self._AutoShardedClient__shards[shard_id] = shard  # type: ignore[attr-defined]
        shard.launch()


class _Dialer:
    """Opens one shard's connections, pausing longer after each that fails."""

    def __init__(self, client: SteadyClient, gateway: URL, shard_id: int) -> None:
        self._client, self._gateway, self._shard_id = client, gateway, shard_id
        self._failures = 0
        self._connected_at = 0.0

    async def dial(self, lost: DiscordWebSocket | None = None, *, initial: bool = False) -> DiscordWebSocket:
        while True:
            try:
                socket = await self._open(lost, initial)
            except _PASSING as error:
                await self._pause(error)
            else:
                self._connected_at = time.monotonic()
                return socket

    async def redial(self, lost: DiscordWebSocket, cause: Exception) -> DiscordWebSocket:
        if time.monotonic() - self._connected_at >= STEADY_SECONDS:
            self._failures = 0
        await self._pause(cause)
        return await self.dial(lost)

    async def _open(self, lost: DiscordWebSocket | None, initial: bool) -> DiscordWebSocket:
        if lost and lost.session_id:
            opening = DiscordWebSocket.from_client(
                self._client,
                shard_id=self._shard_id,
                gateway=lost.gateway if self._failures <= TRIES_AT_RESUME_ADDRESS else self._gateway,
                resume=True,
                session=lost.session_id,
                sequence=lost.sequence,
            )
        else:
            await self._wait_for_a_login()
            opening = DiscordWebSocket.from_client(
                self._client, shard_id=self._shard_id, gateway=self._gateway, initial=initial
            )
        return await asyncio.wait_for(opening, CONNECT_SECONDS)

    async def _wait_for_a_login(self) -> None:
        try:
            logins = await self._client.fetch_session_start_limits()
        except discord.GatewayNotFound as error:
            if getattr(error.__cause__, "status", None) == HTTPStatus.UNAUTHORIZED:
                raise discord.LoginFailure from None
            raise
        if logins.remaining <= SPARE_LOGINS:
            seconds = logins.reset_after / 1000
            log.warning(
                "Discord allows only %s more logins today: shard %s waits %.0f s, until it allows more.",
                logins.remaining,
                self._shard_id,
                seconds,
            )
            await asyncio.sleep(seconds)

    async def _pause(self, cause: Exception) -> None:
        """None the first time: Discord asks for a new connection every few hours."""
        if self._failures:
            seconds = min(2 ** (self._failures - 1), LONGEST_PAUSE_SECONDS) * random.uniform(0.75, 1)
            log.warning(
                "Shard %s has no gateway (%s): trying again in %.0f s.", self._shard_id, _name(cause), seconds
            )
            await asyncio.sleep(seconds)
        self._failures += 1


class _SteadyShard(Shard):
    def __init__(
        self,
        socket: DiscordWebSocket,
        client: SteadyClient,
        tell: Callable[[EventItem], None],
        dialer: _Dialer,
    ) -> None:
        super().__init__(socket, client, tell)
        self._dialer = dialer

    async def worker(self) -> None:
        try:
            while not self._client.is_closed():
                try:
                    await self.ws.poll_event()
                except _PASSING as error:
                    await self.ws.close()
                    self._dispatch("disconnect")
                    self._dispatch("shard_disconnect", self.id)
                    self.ws = await self._dialer.redial(self.ws, error)
        except Exception as error:
            # The client closes, and its `connect` raises this.
            self._queue_put(EventItem(EventType.terminate, self, error))


def _name(cause: Exception) -> str:
    """Not its text, which may show a request's headers."""
    if isinstance(cause, ReconnectWebSocket):
        return "the connection was closed"
    status = getattr(cause, "status", None)
    return f"Discord answered {status}" if status else type(cause).__name__
