"""The routes that answer an interaction. They need no permission, and no bot user."""

from aiohttp import web

from tests.process.standin import answers, payloads
from tests.process.standin.answers import BODY, FILES, Refused, no_content, reply
from tests.process.standin.world import Message

MESSAGE, DEFERRED, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9


class InteractionRoutes:
    def __init__(self, world, publish):
        self._world, self._publish = world, publish

    def routes(self):
        message = "/webhooks/{app}/{token}/messages/{message}"
        return [
            web.post("/interactions/{id}/{token}/callback", self._callback),
            web.post("/webhooks/{app}/{token}", self._follow_up),
            web.get(message, self._get),
            web.patch(message, self._edit),
            web.delete(message, self._delete),
        ]

    async def _callback(self, request):
        interaction = self._world.interactions.get(request.match_info["token"])
        if interaction is None or interaction.expired:
            raise Refused(404, answers.UNKNOWN_INTERACTION)
        if interaction.callback:
            raise Refused(400, answers.ALREADY_ACKNOWLEDGED)
        kind, data = request[BODY]["type"], request[BODY].get("data") or {}
        interaction.callback = kind
        if kind in (MESSAGE, DEFERRED):
            interaction.original = self._create(interaction, data, request[FILES])
        elif kind in (UPDATE, DEFERRED_UPDATE):
            interaction.original = interaction.clicked
            interaction.clicked.edit(data, request[FILES])
        elif kind == CHOICES:
            interaction.choices = data["choices"]
        elif kind == MODAL:
            interaction.form = data
        resource = {"type": kind}
        if interaction.original:
            resource["message"] = payloads.message(self._world.url, interaction.original)
        summary = {"id": str(interaction.id), "type": interaction.event["type"]}
        return reply({"interaction": summary, "resource": resource})

    async def _follow_up(self, request):
        interaction = self._acknowledged(request)
        if interaction.callback == DEFERRED and not interaction.original.text:
            # The first follow-up only fills the deferred response in, which keeps its flags.
            interaction.original.edit(request[BODY], request[FILES])
            return self._show(interaction.original)
        return self._show(self._create(interaction, request[BODY], request[FILES]))

    async def _get(self, request):
        return self._show(self._message(request))

    async def _edit(self, request):
        message = self._message(request)
        message.edit(request[BODY], request[FILES])
        return self._show(message)

    async def _delete(self, request):
        self._message(request).delete()
        return no_content()

    def _acknowledged(self, request):
        interaction = self._world.interactions.get(request.match_info["token"])
        if interaction is None or not interaction.callback:
            raise Refused(404, answers.UNKNOWN_WEBHOOK)
        return interaction

    def _message(self, request):
        interaction, which = self._acknowledged(request), request.match_info["message"]
        message = interaction.original if which == "@original" else self._world.messages.get(int(which))
        if message is None or message.deleted:
            raise Refused(404, answers.UNKNOWN_MESSAGE)
        return message

    def _create(self, interaction, body, files):
        message = self._publish(Message(interaction.channel, body, files, answers=interaction))
        interaction.messages.append(message)
        return message

    def _show(self, message):
        return reply(payloads.message(self._world.url, message))
