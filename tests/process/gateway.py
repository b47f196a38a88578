"""The stand-in's gateway: hello, heartbeats, identify, dispatch and resume."""

import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.process import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004


@dataclass
class Session:
    socket: web.WebSocketResponse
    shard: list
    intents: int
    id: str = field(default_factory=secrets.token_hex)
    events: list = field(default_factory=list)
    resumed_at: list = field(default_factory=list)
    """The path of each connection that resumed it."""

    def has(self, guild_id):
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, name, data):
        """An event sent while the socket is down waits for a resume."""
        self.events.append({"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data})
        with suppress(ConnectionError):
            await self.socket.send_json(self.events[-1])


class Gateway:
    def __init__(self, token, notify):
        self.token = token
        self.guild_ids = []
        self.sessions = []
        self._notify = notify

    def session_of(self, guild_id):
        return next(one for one in reversed(self.sessions) if one.has(guild_id))

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(request, socket, **frame.json())
                    self._notify()
        return socket

    async def _receive(self, request, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and d["token"] != self.token:
            await socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            await self._identify(request, Session(socket, d.get("shard", [0, 1]), d["intents"]))
        elif op == RESUME:
            await self._resume(request, socket, d["session_id"], d["seq"])

    async def _identify(self, request, session):
        guild_ids = [one for one in self.guild_ids if session.has(one)]
        ready = {
            "v": 10,
            "user": payloads.user(payloads.APPLICATION_ID),
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(one), "unavailable": True} for one in guild_ids],
            "session_id": session.id,
            "resume_gateway_url": f"ws://{request.host}/resume",
            "shard": session.shard,
        }
        await session.dispatch("READY", ready)
        for guild_id in guild_ids:
            await session.dispatch("GUILD_CREATE", payloads.guild(guild_id))
        self.sessions.append(session)

    async def _resume(self, request, socket, session_id, last_seen):
        session = next((one for one in self.sessions if one.id == session_id), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        for event in session.events[last_seen:]:
            await socket.send_json(event)
        session.socket = socket
        await session.dispatch("RESUMED", {})
        session.resumed_at.append(request.path)
