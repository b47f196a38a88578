"""The database fails under a running bot, which refuses clearly and then recovers by itself."""

import resource

import pytest


async def assert_refused_then_recovered(discord, bot, store, refused):
    assert "base de données" in refused.refusal
    assert not refused.public and not await store.journalled(refused)
    await discord.play(refused.channel, "tour", duree="1h")
    assert await store.minutes_played(refused.channel) == [60]
    await bot.logs("database is unavailable")
    assert "Traceback" not in bot.log


async def test_a_database_locked_by_another_program_can_still_be_read(discord, bot, channel, store):
    async with store.locked():
        turn = await discord.send(channel, "tour", duree="5h")
        sheet = await discord.send(channel, "etat")
        await discord.until(lambda: sheet.private)
        await discord.outcome(turn)
    assert "Karl" in sheet.private[0]
    await assert_refused_then_recovered(discord, bot, store, turn)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_loses_nothing(discord, bot, channel, store):
    if not store.is_sqlite:
        pytest.skip("the disk is the database server's")
    soft, hard = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, hard))
    turn = await discord.attempt(channel, "tour", duree="5h")
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
    await assert_refused_then_recovered(discord, bot, store, turn)
    assert await store.run("PRAGMA integrity_check") == [("ok",)]
