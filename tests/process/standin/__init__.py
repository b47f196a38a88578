"""A Discord on loopback, for the real process. Tests drive it through `StandIn`, the `discord` fixture.

    forum = discord.new_forum()
    scene = discord.new_thread(forum)
    discord.deny(forum, "read_message_history")
    question = await discord.ask(scene, "campagne fermer")
    await discord.outcome(await discord.click(question.messages[0], "Fermer"))

| to | use |
|---|---|
| lay a server out | `new_channel`, `new_forum`, `new_thread`, `deny`, `hide`, `archive`, `delete` |
| have another server, or a nickname | `new_server`, `name` |
| add or remove the bot user | `add_bot`, `remove_bot` |
| act as a member | `send`, `click`, `submit`, `suggest`, `post` |
| act, and wait for the answer | `ask`, `attempt`, `play`, `open_table`; or `until` any condition |
| see what the bot did | `Interaction`, `Channel.messages`, `Channel.pins`, `Message.files`, `rest.called` |
| make Discord fail | `rest.fail`, `rest.hold`, `gateway.fail`, `gateway.down` |

It follows Discord's documentation, but has no rate limits of its own, and does not send the bot's own
messages back through the gateway.
"""

from tests.process.standin.driver import GM, PATIENCE_SECONDS, PLAYER, TOKEN, StandIn, serve
from tests.process.standin.world import ADMIN, MEMBER, SERVERS, Member, Upload

__all__ = [
    "ADMIN",
    "GM",
    "MEMBER",
    "PATIENCE_SECONDS",
    "PLAYER",
    "SERVERS",
    "TOKEN",
    "Member",
    "StandIn",
    "Upload",
    "serve",
]
