"""Several processes, each with its share of the shards, on one PostgreSQL database."""

import asyncio

import pytest

from tests.process.standin import PLAYER


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


async def test_two_processes_share_a_database_and_each_job_has_one_worker(discord, host, store):
    bots = [await host.spawn(SHARD_COUNT="2", SHARD_IDS=str(shard)) for shard in range(2)]
    for bot in bots:
        await bot.connected(2)
    assert sorted(one.shard for one in discord.gateway.sessions) == [[0, 2], [1, 2]]
    assert len(discord.rest.syncs) == 1
    assert len(await store.run("SELECT * FROM alembic_version")) == 1

    channels = await asyncio.gather(discord.open_table(server=0), discord.open_table(server=1))
    for channel in channels:
        await discord.play(channel, "campagne options", rappel="1h")
        board = await discord.send(channel, "mj tableau")
        await discord.until(lambda board=board: board.private)
        await discord.play(channel, "tour", duree="1h")

    def edits(channel):
        return discord.rest.called("PATCH", f"/channels/{channel.id}/messages/*")

    def reminders(channel):
        posts = discord.rest.called("POST", f"/channels/{channel.id}/messages")
        return [one for one in posts if f"<@{PLAYER}>" in (one.body.get("content") or "")]

    # With the first server's jobs held in mid-request, the second process has its chance to take them too.
    first, second = channels
    held = [discord.rest.hold(method, f"/channels/{first.id}/messages*") for method in ("PATCH", "POST")]
    for channel in channels:
        [job, *_] = await store.rows("jobs", channel)
        await store.run("UPDATE jobs SET due_at = 0 WHERE campaign_id = :id", id=job.campaign_id)
    await discord.until(lambda: edits(second) and reminders(second))
    for gate in held:
        gate.set()
    await discord.until(lambda: edits(first) and reminders(first))

    assert [await bot.stop() for bot in bots] == [0, 0]
    assert [(len(edits(one)), len(reminders(one))) for one in channels] == [(1, 1), (1, 1)]
    assert await store.run("SELECT * FROM jobs") == []
    assert not any("ERROR" in bot.log for bot in bots)
