"""The routes that the bot user calls, each with the permissions that it needs."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from aiohttp import web
from discord import ChannelType, Permissions

from tests.process.standin import answers, payloads
from tests.process.standin.answers import BODY, FILES, Refused, no_content, reply
from tests.process.standin.world import Message

_ID = attrgetter("id")


class ChannelRoutes:
    def __init__(self, world, publish):
        self._world, self._publish = world, publish
        self._posted = {}

    def routes(self):
        messages = "/channels/{channel}/messages"
        return [
            web.post(messages, self._post),
            web.get(messages, self._history),
            web.put(messages + "/pins/{message}", self._pin),
            web.delete(messages + "/pins/{message}", self._pin),
            web.get(messages + "/{message}", self._get_message),
            web.patch(messages + "/{message}", self._edit),
            web.delete(messages + "/{message}", self._delete),
            web.get("/channels/{channel}", self._get_channel),
            web.get("/channels/{channel}/threads/archived/public", self._archived_threads),
            web.get("/users/@me/guilds", self._list_servers),
            web.get("/guilds/{guild}", self._get_server),
            web.get("/guilds/{guild}/members/{user}", self._get_member),
        ]

    async def _post(self, request):
        channel, body, files = self._channel(request), request[BODY], request[FILES]
        if channel.kind is ChannelType.forum:
            raise Refused(400, answers.NOT_A_TEXT_CHANNEL)
        _require(
            channel,
            send_messages=not channel.parent,
            send_messages_in_threads=bool(channel.parent),
            embed_links=bool(body.get("embeds")),
            attach_files=bool(files),
        )
        nonce = str(body.get("nonce"))
        if not (body.get("enforce_nonce") and nonce in self._posted):
            self._posted[nonce] = self._publish(Message(channel, body, files))
            if cause := self._world.by_nonce.get(nonce):
                cause.messages.append(self._posted[nonce])
        return self._show(self._posted[nonce])

    async def _history(self, request):
        """Newest first. Without the right to read it, it is empty rather than refused."""
        channel, query = self._channel(request), request.query
        messages = channel.messages if channel.permissions.read_message_history else []
        limit = min(int(query.get("limit", 50)), 100)
        if "after" in query:
            start = bisect_right(messages, int(query["after"]), key=_ID)
            page = messages[start : start + limit]
        else:
            end = bisect_left(messages, int(query.get("before", 1 << 63)), key=_ID)
            page = messages[max(end - limit, 0) : end]
        return reply([payloads.message(self._world.url, one) for one in reversed(page)])

    async def _pin(self, request):
        message = self._changeable(request)
        _require(message.channel, pin_messages=True)
        message.pinned = request.method == "PUT"
        return no_content()

    async def _get_message(self, request):
        message = self._message(request)
        _require(message.channel, read_message_history=True)
        return self._show(message)

    async def _edit(self, request):
        message = self._changeable(request)
        message.edit(request[BODY], request[FILES])
        return self._show(message)

    async def _delete(self, request):
        self._message(request).delete()
        return no_content()

    async def _get_channel(self, request):
        return reply(payloads.channel(self._channel(request)))

    async def _archived_threads(self, request):
        """The last to be archived first."""
        parent = self._channel(request)
        _require(parent, read_message_history=True)
        own = (one for one in self._world.channels.values() if one.parent is parent and not one.deleted)
        archived = [one for one in own if one.archived and one.visible]
        archived.sort(key=attrgetter("archived_at"), reverse=True)
        return reply({"threads": list(map(payloads.channel, archived)), "members": [], "has_more": False})

    async def _list_servers(self, request):
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 200))
        joined = [one for one in self._world.servers.values() if one.has_bot and one.id > after]
        return reply([{"id": str(one.id), "name": "Server", "features": []} for one in joined[:limit]])

    async def _get_server(self, request):
        return reply(payloads.guild(self._server(request)))

    async def _get_member(self, request):
        return reply(payloads.member(self._server(request), int(request.match_info["user"])))

    def _server(self, request):
        server = self._world.servers.get(int(request.match_info["guild"]))
        if server is None or not server.has_bot:
            raise Refused(404, answers.UNKNOWN_GUILD)
        return server

    def _channel(self, request):
        channel = self._world.channels.get(int(request.match_info["channel"]))
        if channel is None or channel.deleted:
            raise Refused(404, answers.UNKNOWN_CHANNEL)
        if not channel.visible:
            raise Refused(403, answers.MISSING_ACCESS)
        return channel

    def _message(self, request):
        channel = self._channel(request)
        message = self._world.messages.get(int(request.match_info["message"]))
        if message is None or message.deleted or message.ephemeral or message.channel is not channel:
            raise Refused(404, answers.UNKNOWN_MESSAGE)
        return message

    def _changeable(self, request):
        message = self._message(request)
        if message.channel.archived:
            raise Refused(400, answers.ARCHIVED_THREAD)
        return message

    def _show(self, message):
        return reply(payloads.message(self._world.url, message))


def _require(channel, **needed):
    if not Permissions(**needed) <= channel.permissions:
        raise Refused(403, answers.MISSING_PERMISSIONS)
