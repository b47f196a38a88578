"""The stand-in's REST API: logging in, the record of calls, and the failures that a test asks for."""

import asyncio
import json
from dataclasses import dataclass
from fnmatch import fnmatch

from aiohttp import web

from tests.process.standin import payloads
from tests.process.standin.answers import BODY, FILES, Refused, error, reply
from tests.process.standin.world import APPLICATION_ID, snowflake

PREFIX = "/api/v10"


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


class Rest:
    def __init__(self, token, notify):
        self.token = token
        self.recommended_shards = 1
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.calls, self.faults, self.syncs = [], [], []
        self._notify = notify

    def application(self, routes):
        api = web.Application(middlewares=[self._intercept])
        api.add_routes(
            [
                *routes,
                web.get("/users/{user}", self._user),
                web.get("/oauth2/applications/@me", self._application),
                web.get("/gateway/bot", self._gateway),
                web.get("/applications/{app}/commands", self._commands),
                web.put("/applications/{app}/commands", self._sync),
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
            request[BODY], request[FILES] = await _read(request)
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
            return await _handle(request, handler)
        if fault.carried_out:
            await _handle(request, handler)
        if not fault.answer:
            request.transport.abort()
        return error(**fault.answer or {"status": 500})

    async def _user(self, request):
        which = request.match_info["user"]
        return reply(payloads.user(APPLICATION_ID if which == "@me" else int(which)))

    async def _application(self, _request):
        return reply(payloads.application())

    async def _gateway(self, request):
        url = f"ws://{request.host}/gateway"
        return reply({"url": url, "shards": self.recommended_shards, "session_start_limit": self.logins})

    async def _sync(self, request):
        self.syncs.append(request[BODY])
        return await self._commands(request)

    async def _commands(self, request):
        owner = {"application_id": request.match_info["app"], "version": "1"}
        current = self.syncs[-1] if self.syncs else []
        return reply([{**one, **owner, "id": str(snowflake())} for one in current])


async def _handle(request, handler):
    try:
        return await handler(request)
    except Refused as refused:
        return error(*refused.args)


async def _read(request):
    """A request's JSON, and its files by name."""
    if request.content_type.startswith("multipart/"):
        parts = await request.post()
        files = {one.filename: one.file.read() for one in parts.values() if isinstance(one, web.FileField)}
        return json.loads(parts["payload_json"]), files
    return await request.json() if request.body_exists else None, {}
