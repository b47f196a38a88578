"""SIGTERM, as a service manager sends it."""

import signal


async def test_a_command_waiting_for_the_database_is_played_and_reported(discord, bot, channel, store):
    async with store.locked():
        turn = await discord.send(channel, "tour", duree="1h", age=2)
        await discord.until(lambda: turn.callback)
        bot.process.terminate()
        await bot.logs("Waiting for")
    assert await bot.exit_code() == 0
    assert len(turn.public) == 1
    assert await store.minutes_played(channel) == [60]
    assert "ERROR" not in bot.log


async def test_a_reply_on_its_way_is_finished_and_a_new_command_is_refused(discord, bot, channel, store):
    release = discord.rest.hold("POST", "/interactions/*/callback")
    turn = await discord.send(channel, "tour", duree="1h")
    await discord.until(lambda: discord.rest.called("POST", f"/interactions/{turn.id}/*"))
    bot.process.terminate()
    await bot.logs("Waiting for")
    assert "redémarre" in (await discord.attempt(channel, "tour", duree="1h")).refusal
    release.set()
    assert await bot.exit_code() == 0
    assert len(turn.public) == 1
    assert await store.minutes_played(channel) == [60]
    assert "ERROR" not in bot.log


async def test_a_bot_that_is_still_starting_stops_cleanly(discord, host):
    discord.rest.hold("PUT", "/applications/*/commands")
    bot = await host.spawn()
    await discord.until(lambda: discord.rest.called("PUT", "/applications/*/commands"))
    assert await bot.stop(signal.SIGINT) == 0
    assert "Traceback" not in bot.log and "ERROR" not in bot.log
