"""What a test does to the stand-in, as an admin or a member would do it to a server."""

import asyncio
from bisect import insort
from contextlib import asynccontextmanager
from operator import attrgetter

from aiohttp import web
from discord import ChannelType, Permissions
from discord.utils import utcnow

from tests.process.standin import interactions, payloads
from tests.process.standin.channel_routes import ChannelRoutes
from tests.process.standin.gateway import Gateway
from tests.process.standin.interaction_routes import InteractionRoutes
from tests.process.standin.rest import PREFIX, Rest
from tests.process.standin.world import ADMIN, Channel, Interaction, Message, Server, World, snowflake

TOKEN = "stand-in.bot.token"
GM, PLAYER = 101, 102
PATIENCE_SECONDS = 90


class StandIn:
    """`server` is a server's rank. Events keep their order: the bot gets each before the next."""

    def __init__(self):
        self.world = World()
        self.rest = Rest(TOKEN, self.notify)
        self.gateway = Gateway(self.world, TOKEN, self.notify)
        self._changed = asyncio.Event()

    @property
    def url(self):
        return self.world.url

    def notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition, patience=PATIENCE_SECONDS):
        """Looked at again after each request, gateway frame or line of the bot's log."""
        async with asyncio.timeout(patience):
            while not (found := condition()):
                await self._changed.wait()
        return found

    # Laying a server out

    def new_server(self, *, has_bot=True):
        """Returns its rank."""
        rank = len(self.world.servers)
        server = Server(self._server(-1).id + (1 << 22), has_bot=False)
        self.world.servers[server.id] = server
        if has_bot:
            self.add_bot(rank)
        return rank

    def new_channel(self, server=0, name="game"):
        return self._open(Channel(self._server(server), name))

    def new_forum(self, server=0, name="forum"):
        return self._open(Channel(self._server(server), name, ChannelType.forum))

    def new_thread(self, parent, name="scene", *, private=False):
        """In a forum, a post. A private one has its parent's `app_permissions`, yet is closed to the bot."""
        kind = ChannelType.private_thread if private else ChannelType.public_thread
        return self._open(Channel(parent.server, name, kind, parent))

    def deny(self, channel, *permissions):
        """From now on the bot lacks these, and only these, in a channel or a forum, and in its threads."""
        channel.denied = Permissions(**dict.fromkeys(permissions, True))
        self._announce(channel, "UPDATE")

    def hide(self, channel, *users):
        channel.hidden_from = users
        self._announce(channel, "UPDATE")

    def archive(self, thread):
        """Until someone posts there."""
        thread.archived_at = utcnow()
        self._announce(thread, "UPDATE")

    def delete(self, channel):
        """Its threads go with it, and have no event of their own."""
        for one in self.world.channels.values():
            one.deleted |= channel in (one, one.parent)
        self._announce(channel, "DELETE")

    def name(self, user, nickname, server=0):
        self._server(server).names[user] = nickname

    def remove_bot(self, server=0):
        """Commands still arrive. Before the bot starts, this is a server that never added the bot user."""
        left = self._server(server)
        left.has_bot = False
        self.gateway.dispatch(left.id, "GUILD_DELETE", {"id": str(left.id)})

    def add_bot(self, server=0):
        self._server(server).has_bot = True
        joined = payloads.guild(self._server(server), self.world.channels.values())
        del joined["unavailable"]
        self.gateway.dispatch(self._server(server).id, "GUILD_CREATE", joined)

    # Acting as a member

    def post(self, channel, *, user=PLAYER, webhook=None, age=0):
        """A member's post, or a webhook's under the name `webhook`. The bot is never shown its content."""
        message = self._publish(Message(channel, {}, id=snowflake(age), author_id=user, webhook_name=webhook))
        if channel.visible:
            event = {**payloads.message(self.url, message), "guild_id": str(channel.guild_id)}
            if not webhook:
                event["member"] = payloads.member(channel.server, user)
            self.gateway.dispatch(channel.guild_id, "MESSAGE_CREATE", event)
        return message

    async def send(self, channel, path, **options):
        """Type a slash command, without waiting for its answer.

        The keywords of `_interact` say who types it and how; the others are the command's options.
        """
        how = {key: options.pop(key) for key in self._interact.__kwdefaults__ if key in options}
        data = interactions.command(self.world, channel.server, path, options)
        return await self._interact(channel, interactions.COMMAND, data, **how)

    async def click(self, message, label, **how):
        """Press the button whose label holds these words, without waiting for its answer."""
        found = [custom_id for text, custom_id in message.buttons.items() if label in (text or "")]
        assert len(found) == 1, message.buttons
        data = interactions.click(*found)
        return await self._interact(message.channel, interactions.COMPONENT, data, message, **how)

    async def submit(self, opener, values):
        """Fill in the form that `opener` gets, by custom id, without waiting for its answer."""
        data = interactions.submission(await self.until(lambda: opener.form), values)
        return await self._interact(
            opener.channel, interactions.FORM, data, opener.clicked, user=opener.user_id
        )

    async def suggest(self, channel, path, option, typed="", **how):
        """The values that autocomplete offers, by name."""
        data = interactions.command(self.world, channel.server, path, {option: typed}, focused=option)
        interaction = await self._interact(channel, interactions.AUTOCOMPLETE, data, **how)
        await self.until(lambda: interaction.callback)
        return {one["name"]: one["value"] for one in interaction.choices}

    async def deliver(self, interaction):
        self.gateway.dispatch(interaction.channel.guild_id, "INTERACTION_CREATE", interaction.event)
        await asyncio.sleep(0)  # So that a burst starts leaving before it is all made.

    # Acting, and waiting for the answer

    async def outcome(self, interaction):
        """Wait for a public report or a refusal, deferred or not."""
        await self.until(lambda: interaction.public or interaction.refusal)
        return interaction

    async def ask(self, channel, path, **options):
        """For a command whose answer is private."""
        interaction = await self.send(channel, path, **options)
        await self.until(lambda: interaction.private)
        return interaction

    async def attempt(self, channel, path, **options):
        return await self.outcome(await self.send(channel, path, **options))

    async def play(self, channel, path, **options):
        interaction = await self.attempt(channel, path, **options)
        assert interaction.public, interaction.refusal
        return interaction

    async def open_table(self, server=0, names=("Karl",), channel=None):
        """A `d6` campaign, by default in a new channel, whose characters are the player's."""
        channel = channel or self.new_channel(server)
        await self.play(channel, "campagne ouvrir", regles="d6")
        for name in names:
            await self.play(channel, "perso creer", user=PLAYER, nom=name, caracs="Puissance 3D+2")
        return channel

    def application(self):
        routes = [
            *InteractionRoutes(self.world, self._publish).routes(),
            *ChannelRoutes(self.world, self._publish).routes(),
        ]
        app = web.Application(client_max_size=16 * 1024 * 1024)
        app.add_subapp(PREFIX, self.rest.application(routes))
        app.add_routes([web.get(path, self.gateway.serve) for path in ("/gateway", "/resume")])
        app.add_routes([web.get("/cdn/{owner}/{name}", self._download)])
        return app

    async def _interact(
        self,
        channel,
        kind,
        data,
        clicked=None,
        *,
        user=GM,
        permissions=ADMIN,
        locale="fr",
        age=0,
        expired=False,
        with_channel=True,
    ):
        """`age` is in seconds, and `permissions` are the member's."""
        interaction = Interaction(snowflake(age), channel, user, expired, clicked)
        interaction.event = interactions.event(
            self.world,
            interaction,
            kind,
            data,
            permissions=permissions,
            locale=locale,
            with_channel=with_channel,
        )
        self.world.interactions[interaction.token] = self.world.by_nonce[str(interaction.id)] = interaction
        await self.deliver(interaction)
        return interaction

    def _server(self, index):
        return list(self.world.servers.values())[index]

    def _open(self, channel):
        self.world.channels[channel.id] = channel
        self._announce(channel, "CREATE")
        return channel

    def _announce(self, channel, change):
        if channel.visible if channel.parent else channel.server.has_bot:
            name = f"THREAD_{change}" if channel.parent else f"CHANNEL_{change}"
            self.gateway.dispatch(channel.guild_id, name, payloads.channel(channel))

    def _publish(self, message):
        self.world.messages[message.id] = message
        if not message.ephemeral:
            insort(message.channel.messages, message, key=attrgetter("id"))
            if message.channel.archived:
                message.channel.archived_at = None
                self._announce(message.channel, "UPDATE")
        return message

    async def _download(self, request):
        owner, name = int(request.match_info["owner"]), request.match_info["name"]
        uploads = self.world.uploads
        return web.Response(
            body=uploads[owner] if owner in uploads else self.world.messages[owner].files[name]
        )


@asynccontextmanager
async def serve(port=0):
    discord = StandIn()
    runner = web.AppRunner(discord.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
        discord.world.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield discord
    finally:
        await runner.cleanup()
