"""Discord fails; each action still counts once, and is reported once."""

from discord import Object

from tests.process.standin.gateway import UNKNOWN_ERROR
from tests.process.standin.interaction_routes import DEFERRED

CALLBACK = ("POST", "/interactions/*/callback")
POST = ("POST", "/channels/*/messages")


async def play_an_hour(discord, channel, **how):
    return await discord.play(channel, "tour", duree="1h", **how)


async def assert_each_counted_and_reported_once(bot, store, *turns):
    # A clean stop has finished every reply, so no second report is still on its way.
    assert await bot.stop() == 0
    assert [len(one.public) for one in turns] == [1] * len(turns)
    assert await store.minutes_played(turns[0].channel) == [60 * len(turns)]
    assert "ERROR" not in bot.log


async def test_a_rate_limit_is_waited_out(discord, bot, channel, store):
    discord.rest.fail(*CALLBACK, 429, retry_after=0.2)
    answered = await play_an_hour(discord, channel)
    discord.rest.fail(*POST, 429, retry_after=0.2)
    posted = await play_an_hour(discord, channel, expired=True)
    await assert_each_counted_and_reported_once(bot, store, answered, posted)
    assert [one.status for one in discord.rest.called("POST", f"/interactions/{answered.id}/*")] == [429, 200]
    assert [one.status for one in discord.rest.called(*POST)][-2:] == [429, 200]


async def test_a_503_or_a_cut_connection_loses_no_report_and_doubles_none(discord, bot, channel, store):
    turns = []
    for status in (503, None):
        for carried_out in (False, True):
            discord.rest.fail(*CALLBACK, status, carried_out=carried_out)
            turns.append(await play_an_hour(discord, channel))
    await assert_each_counted_and_reported_once(bot, store, *turns)


async def test_an_expired_interaction_is_reported_in_the_channel_or_else_journalled(
    discord, bot, channel, store
):
    turn = await play_an_hour(discord, channel, age=5, expired=True)
    assert turn.callback is None and "Karl" in turn.public[0]

    discord.rest.fail(*POST, 503, times=2)
    unreported = await discord.send(channel, "tour", duree="1h", age=5, expired=True)
    await discord.until(lambda: len(discord.rest.called(*POST)) > 1 and not discord.rest.faults[0].times)
    assert await bot.stop() == 0
    assert not unreported.messages and await store.journalled(unreported)
    assert await store.minutes_played(channel) == [120]
    assert f"Interaction {unreported.id}" in bot.log


async def test_a_dropped_gateway_is_resumed_and_a_replayed_interaction_counts_once(
    discord, bot, channel, store
):
    before = await play_an_hour(discord, channel)
    [session] = discord.gateway.sessions
    await session.socket.close(code=UNKNOWN_ERROR)
    missed = await discord.send(channel, "tour", duree="1h")
    await discord.until(lambda: session.resumed_at)
    await discord.deliver(before)
    await discord.deliver(missed)
    await discord.outcome(missed)
    after = await play_an_hour(discord, channel)
    await assert_each_counted_and_reported_once(bot, store, before, missed, after)
    assert session.resumed_at == ["/resume"] and len(discord.gateway.sessions) == 1
    assert len(discord.rest.called("POST", f"/interactions/{before.id}/*")) == 1


async def test_an_interaction_replayed_after_a_restart_counts_once(discord, host, bot, channel, store):
    before = await play_an_hour(discord, channel)
    await bot.stop()
    again = await host.start()
    await discord.deliver(before)
    after = await play_an_hour(discord, channel)
    await assert_each_counted_and_reported_once(again, store, before, after)


async def test_a_slow_command_is_deferred_privately_then_reported_publicly(discord, bot, channel, store):
    turns = []
    for answer_is_lost in (False, True):
        if answer_is_lost:
            discord.rest.fail(*CALLBACK, times=2, carried_out=True)
        async with store.locked():
            turns.append(await discord.send(channel, "tour", duree="1h", age=2))
            await discord.until(lambda: turns[-1].callback)
        await discord.outcome(turns[-1])
    await assert_each_counted_and_reported_once(bot, store, *turns)
    for turn in turns:
        placeholder, report = turn.messages
        assert turn.callback == DEFERRED and placeholder.ephemeral and placeholder.deleted
        assert "Karl" in report.text and not report.ephemeral


async def test_a_command_that_the_bot_no_longer_has_is_answered(discord, bot, channel):
    for path in ("bivouaquer", "perso renommer", "perso creer"):
        assert "commande" in (await discord.attempt(channel, path)).refusal


async def test_naming_someone_who_has_left_the_server_is_refused(discord, bot, channel):
    creation = await discord.attempt(channel, "perso creer", nom="Lena", joueur=Object(4242))
    assert "serveur" in creation.refusal
