"""Several processes, each with its share of the shards, on one PostgreSQL database."""

import asyncio
import signal

import pytest

from tests.process.standin import PATIENCE_SECONDS, PLAYER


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


CLAIMS = (
    "FROM pg_locks JOIN pg_database ON oid = database WHERE locktype = 'advisory' AND objsubid = 2"
    " AND datname = current_database()"
)


async def assert_refused(host, holder, **settings):
    bot = await host.spawn(**settings)
    assert await bot.exit_code() == 1
    [line] = bot.log.splitlines()
    assert "already running" in line and holder in line


async def cut_the_claims_connection(store):
    await store.run(f"SELECT pg_terminate_backend(pid, 10000) FROM (SELECT DISTINCT pid {CLAIMS}) AS holders")


async def test_a_second_process_on_the_same_servers_is_refused_whatever_its_count(discord, host, tmp_path):
    first = await host.start(SHARD_COUNT="2", SHARD_IDS="1")
    await assert_refused(host, "shard 1 of 2", SHARD_COUNT="2", SHARD_IDS="1")
    await assert_refused(host, "shard 1 of 2", SHARD_COUNT="3", SHARD_IDS="0")
    await assert_refused(host, "shard 1 of 2")
    assert list(tmp_path.glob("data/*-1.health")) and len(discord.gateway.sessions) == 1
    await host.start(SHARD_COUNT="4", SHARD_IDS="2")
    await first.stop(signal.SIGKILL)
    await host.start(SHARD_COUNT="2", SHARD_IDS="1")


async def test_a_claim_whose_connection_drops_is_taken_again(discord, host, bot, store):
    await cut_the_claims_connection(store)
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await store.run(f"SELECT pid {CLAIMS}"):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    await assert_refused(host, "every shard")
    await discord.open_table()
    assert await bot.stop() == 0 and "Traceback" not in bot.log


async def test_a_process_whose_shards_were_taken_while_it_was_cut_off_stops(discord, host, bot, store):
    bot.process.send_signal(signal.SIGSTOP)
    await cut_the_claims_connection(store)
    await host.start()
    bot.process.send_signal(signal.SIGCONT)
    assert await bot.exit_code() == 1
    assert "Another process" in bot.log and "Traceback" not in bot.log
    await discord.open_table()
