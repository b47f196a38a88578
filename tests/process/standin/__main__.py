"""`python -m tests.process.standin [PORT]` plays a turn with each bot that connects, and prints it."""

import asyncio
import itertools
import sys
from contextlib import suppress

from tests.process.standin import SERVERS, TOKEN, serve


async def _play_with_each_bot(port):
    async with serve(port) as discord:
        print(f"DISCORD_TOKEN={TOKEN} python tests/process/launcher.py {discord.url}", flush=True)
        for seen in itertools.count():
            await discord.until(lambda seen=seen: len(discord.gateway.sessions) > seen, patience=None)
            session = discord.gateway.sessions[seen]
            print(f"Shard {session.shard} has connected. Syncs: {len(discord.rest.syncs)}.", flush=True)
            for server in (number for number, one in enumerate(SERVERS) if session.has(one)):
                turn = await discord.play(await discord.open_table(server), "tour", duree="1h")
                print(*turn.public, flush=True)


with suppress(KeyboardInterrupt):
    asyncio.run(_play_with_each_bot(int(sys.argv[1]) if len(sys.argv) > 1 else 8765))
