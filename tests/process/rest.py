"""The stand-in's REST API: the routes that the bot calls, and the failures that a test asks for."""

import asyncio
import json
import secrets
from dataclasses import dataclass, field
from fnmatch import fnmatch
from typing import NamedTuple

from aiohttp import web

from tests.process import payloads

PREFIX = "/api/v10"
BODY = web.RequestKey("body", object)
MESSAGE, DEFERRED = 4, 5
UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, ALREADY_ACKNOWLEDGED = 10008, 10015, 10062, 40060


class Channel(NamedTuple):
    guild_id: int
    id: int


@dataclass
class Message:
    channel_id: int
    body: dict
    id: int = field(default_factory=payloads.snowflake)
    deleted: bool = False

    @property
    def ephemeral(self):
        return bool((self.body.get("flags") or 0) & payloads.EPHEMERAL)

    @property
    def text(self):
        parts = [self.body.get("content")]
        for embed in self.body.get("embeds") or []:
            parts += [embed.get("title"), embed.get("description")]
        return "\n".join(filter(None, parts))

    def payload(self):
        return payloads.message(self.id, self.channel_id, self.body)


@dataclass
class Interaction:
    id: int
    channel: Channel
    expired: bool = False
    """Set by a test rather than by a clock, so that a loaded machine fails nothing."""
    token: str = field(default_factory=secrets.token_urlsafe)
    event: dict | None = None
    callback: int | None = None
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


@dataclass
class Call:
    method: str
    path: str
    body: dict | list | None
    status: int | None = None


@dataclass
class Fault:
    method: str
    pattern: str
    times: int
    answer: dict | None = None
    """With none, the connection is cut."""
    carried_out: bool = False
    """The request has its effect, and only its answer is lost."""
    gate: asyncio.Event | None = None
    """Instead of failing, the request waits for it."""


def reply(data, status=200):
    # discord.py wants this exact content type, and takes a 429 without `Via` for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(status, code=0, **details):
    return reply({"message": "Refused by the stand-in", "code": code, **details}, status)


class Rest:
    def __init__(self, token, notify):
        self.token = token
        self.recommended_shards = 1
        self.calls, self.faults, self.syncs = [], [], []
        self.interactions, self.messages = {}, {}
        self._notify = notify

    def application(self):
        api = web.Application(middlewares=[self._intercept], client_max_size=16 * 1024 * 1024)
        original, posted = "/webhooks/{app}/{token}/messages/@original", "/channels/{channel}/messages"
        api.add_routes(
            [
                web.get("/users/@me", self._me),
                web.get("/oauth2/applications/@me", self._application),
                web.get("/gateway/bot", self._gateway),
                web.get("/applications/{app}/commands", self._commands),
                web.put("/applications/{app}/commands", self._sync),
                web.post("/interactions/{id}/{token}/callback", self._callback),
                web.post("/webhooks/{app}/{token}", self._follow_up),
                web.patch(original, self._change),
                web.delete(original, self._change),
                web.post(posted, self._post),
                web.patch(posted + "/{message}", self._change),
                web.delete(posted + "/{message}", self._change),
                web.put(posted + "/pins/{message}", self._pin),
            ]
        )
        return api

    def fail(self, method, pattern, status=None, *, times=1, carried_out=False, **details):
        answer = status and {"status": status, **details}
        self.faults.append(Fault(method, pattern, times, answer, carried_out))

    def hold(self, method, pattern):
        """The next such request waits until the returned event is set."""
        self.faults.append(Fault(method, pattern, 1, gate=asyncio.Event()))
        return self.faults[-1].gate

    def called(self, method, pattern):
        return [one for one in self.calls if one.method == method and fnmatch(one.path, pattern)]

    @web.middleware
    async def _intercept(self, request, handler):
        try:
            request[BODY] = await _body(request)
        except ConnectionError:
            return error(400)  # The bot was killed in mid-request.
        call = Call(request.method, request.path.removeprefix(PREFIX), request[BODY])
        self.calls.append(call)
        self._notify()
        if "token" in request.match_info or request.headers.get("Authorization") == f"Bot {self.token}":
            response = await self._answer(request, handler, self._fault_for(call))
        else:
            response = error(401)
        call.status = response.status
        self._notify()
        return response

    def _fault_for(self, call):
        for fault in self.faults:
            if fault.times and fault.method == call.method and fnmatch(call.path, fault.pattern):
                fault.times -= 1
                return fault
        return None

    async def _answer(self, request, handler, fault):
        if fault and fault.gate:
            await fault.gate.wait()
        if not fault or fault.gate:
            return await handler(request)
        if fault.carried_out:
            await handler(request)
        if not fault.answer:
            request.transport.abort()
        return error(**fault.answer or {"status": 500})

    async def _me(self, _request):
        return reply(payloads.user(payloads.APPLICATION_ID))

    async def _application(self, _request):
        return reply(payloads.application())

    async def _gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        url = f"ws://{request.host}/gateway"
        return reply({"url": url, "shards": self.recommended_shards, "session_start_limit": limit})

    async def _sync(self, request):
        self.syncs.append(request[BODY])
        return await self._commands(request)

    async def _commands(self, request):
        owner = {"application_id": request.match_info["app"], "version": "1"}
        current = self.syncs[-1] if self.syncs else []
        return reply([{**one, **owner, "id": str(payloads.snowflake())} for one in current])

    async def _callback(self, request):
        interaction, body = self.interactions.get(request.match_info["token"]), request[BODY]
        if interaction is None or interaction.expired:
            return error(404, UNKNOWN_INTERACTION)
        if interaction.callback:
            return error(400, ALREADY_ACKNOWLEDGED)
        interaction.callback = body["type"]
        resource = {"type": body["type"]}
        if body["type"] in (MESSAGE, DEFERRED):
            message = self._create(interaction.channel.id, body.get("data") or {}, interaction)
            resource["message"] = message.payload()
        return reply({"interaction": {"id": str(interaction.id), "type": 2}, "resource": resource})

    async def _follow_up(self, request):
        interaction = self.interactions.get(request.match_info["token"])
        if interaction is None or not interaction.callback:
            return error(404, UNKNOWN_WEBHOOK)
        original = interaction.messages[0]
        if interaction.callback == DEFERRED and not original.text:
            # The first follow-up only fills the deferred response in, which keeps its flags.
            original.body = {**request[BODY], "flags": original.body.get("flags")}
            return reply(original.payload())
        return reply(self._create(interaction.channel.id, request[BODY], interaction).payload())

    async def _post(self, request):
        body, channel_id = request[BODY], int(request.match_info["channel"])
        nonce = str(body.get("nonce"))
        if body.get("enforce_nonce"):
            for message in self.messages.values():
                if str(message.body.get("nonce")) == nonce:
                    return reply(message.payload())
        cause = next((one for one in self.interactions.values() if str(one.id) == nonce), None)
        return reply(self._create(channel_id, body, cause).payload())

    async def _change(self, request):
        if "token" in request.match_info:
            interaction = self.interactions.get(request.match_info["token"])
            if interaction is None or not interaction.callback:
                return error(404, UNKNOWN_WEBHOOK)
            message = interaction.messages[0]
        else:
            message = self.messages.get(int(request.match_info["message"]))
        if message is None or message.deleted:
            return error(404, UNKNOWN_MESSAGE)
        if request.method == "DELETE":
            message.deleted = True
            return web.Response(status=204)
        message.body = {**message.body, **request[BODY], "flags": message.body.get("flags")}
        return reply(message.payload())

    async def _pin(self, _request):
        return web.Response(status=204)

    def _create(self, channel_id, body, interaction):
        message = Message(channel_id, body)
        self.messages[message.id] = message
        if interaction:
            interaction.messages.append(message)
        return message


async def _body(request):
    if request.content_type.startswith("multipart/"):
        return json.loads((await request.post())["payload_json"])
    return await request.json() if request.body_exists else None
