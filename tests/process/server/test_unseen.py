"""What the bot cannot see or do: missing rights, missed posts, archived threads, a wrong clock."""

import pytest

from tests.process.server.steps import (
    aside,
    campaign_in,
    eventually,
    make_jobs_due,
    pings,
    run_jobs,
    spaced,
)
from tests.process.standin import PLAYER

SILENT = 103
HISTORY = "« Voir les anciens messages »"


async def open_with_reminders(discord, server):
    """Karl's player, and one who never posts."""
    channel = await discord.open_table(server)
    await discord.play(channel, "perso creer", user=SILENT, nom="Nadia", caracs="3D")
    await discord.play(channel, "campagne options", rappel="1h")
    return channel


def pinged(channel):
    [reminder] = pings(channel)
    return [user for user in (PLAYER, SILENT) if f"<@{user}>" in reminder]


async def test_the_missing_right_is_named_for_a_campaign_a_link_a_scene_a_board_and_a_reminder(
    discord, server
):
    game, other = discord.new_channel(server), discord.new_channel(server, "other")
    scene = discord.new_thread(game)
    discord.deny(game, "view_channel")
    assert "« Voir le salon »" in await aside(discord, await discord.play(game, "campagne ouvrir"))
    await discord.play(game, "perso creer", user=PLAYER, nom="Karl", caracs="3D")

    discord.deny(other, "embed_links")
    linked = await discord.play(other, "campagne lier", campagne="game")
    assert "ici : « Intégrer des liens »." in await aside(discord, linked)

    discord.deny(game, "send_messages_in_threads")
    opened = await discord.play(scene, "mj scene ouvrir", personnages="Karl")
    assert "ici : « Envoyer des messages dans les fils »." in await aside(discord, opened)

    discord.deny(game, "send_messages")
    assert "manque : « Envoyer des messages »." in spaced((await discord.ask(game, "mj tableau")).refusal)
    assert not (await discord.ask(scene, "mj tableau")).refusal

    discord.deny(game, "read_message_history")
    assert f"ici : {HISTORY}." in await aside(
        discord, await discord.play(game, "campagne options", rappel="1h")
    )


async def test_a_private_thread_asks_for_the_bot_to_be_added(discord, channel):
    private = discord.new_thread(channel, private=True)
    opened = await discord.play(private, "mj scene ouvrir", personnages="Karl")
    assert "mentionne-moi" in await aside(discord, opened)
    assert "mentionne-moi" in (await discord.ask(private, "mj tableau")).refusal


async def test_with_reminders_on_a_new_place_needs_its_history_too(discord, server):
    await open_with_reminders(discord, server)
    other = discord.new_channel(server, "other")
    discord.deny(other, "read_message_history")
    assert HISTORY in await aside(discord, await discord.play(other, "campagne lier", campagne="game"))


async def test_a_webhooks_post_counts_for_the_player_of_that_name(discord, store, server):
    channel = await open_with_reminders(discord, server)
    discord.deny(channel, "read_message_history")
    await discord.play(channel, "tour")
    discord.post(channel, webhook="Karl | Les Veilleurs")
    discord.post(channel, webhook="Nadiam")
    await eventually(lambda: store.rows("posts", channel))
    await run_jobs(store)
    assert pinged(channel) == [SILENT]


@pytest.mark.parametrize("outage", ["stopped", "session_lost"])
async def test_posts_made_during_an_outage_are_read_where_history_may_be(discord, host, store, outage):
    ways = ("plain", "webhook", "linked", "thread", "archived thread", "archived scene", "no history")
    servers = {way: discord.new_server() for way in ways}
    tables = {way: await open_with_reminders(discord, server) for way, server in servers.items()}
    places = tables | {
        way: discord.new_thread(tables[way]) for way in ways if "thread" in way or "scene" in way
    }
    places["linked"] = discord.new_channel(servers["linked"], "other")
    await discord.play(places["linked"], "campagne lier", campagne="game")
    tables["archived scene"] = places["archived scene"]
    await discord.play(tables["archived scene"], "mj scene ouvrir", personnages="tous")
    discord.deny(tables["no history"], "read_message_history")
    for table in tables.values():
        await discord.play(table, "tour")

    async with getattr(host, outage)():
        for way, place in places.items():
            discord.post(place, webhook="Karl" if way == "webhook" else None)
            if "archived" in way:
                discord.archive(place)
    await run_jobs(store)
    expected = {way: [SILENT] for way in ways} | {"no history": [PLAYER, SILENT]}
    assert {way: pinged(table) for way, table in tables.items()} == expected


@pytest.mark.parametrize("resumable", [True, False])
async def test_a_reminder_that_falls_due_without_the_gateway_waits_for_it(discord, store, server, resumable):
    channel = await open_with_reminders(discord, server)
    thread = discord.new_thread(channel)
    await discord.play(channel, "tour")
    await discord.ask(channel, "mj tableau")
    await discord.play(channel, "mj jauge", personnages="Karl", jauge="fatigue", valeur="37")
    async with discord.gateway.down(resumable=resumable):
        await discord.until(lambda: discord.gateway.waiting)
        discord.post(thread)
        await make_jobs_due(store)
        await discord.until(lambda: "37" in channel.pins[0].text)  # The jobs have had their turn.
    await run_jobs(store)
    assert pinged(channel) == [SILENT]


async def test_asking_for_a_reminder_reads_what_was_missed_too(discord, host, channel):
    await discord.play(channel, "tour")
    async with host.stopped():
        discord.post(channel)
    assert "Personne à relancer" in (await discord.attempt(channel, "mj rappeler")).refusal


async def test_an_archived_post_suspends_the_board_until_the_next_action_there(
    discord, store, server, channel
):
    post = discord.new_thread(discord.new_forum(server))
    await discord.play(post, "campagne lier", campagne="game")
    await discord.ask(post, "mj tableau")
    [board] = post.pins
    discord.archive(post)
    await discord.play(channel, "mj jauge", personnages="Karl", jauge="fatigue", valeur="37")
    await run_jobs(store)
    campaign = await campaign_in(store, channel)
    assert "37" not in board.text and campaign.board_suspended and not campaign.notice
    await discord.play(post, "jet", test="1d6")
    await discord.until(lambda: "37" in board.text)


async def test_a_clock_that_was_ahead_does_not_freeze_the_board(discord, host, channel):
    await discord.ask(channel, "mj tableau")
    [board] = channel.pins

    async def tire_karl(value):
        await discord.play(channel, "mj jauge", personnages="Karl", jauge="fatigue", valeur=value)

    host.set_clock(200)
    for value in ("37", "41"):
        await tire_karl(value)
        await discord.until(lambda value=value: value in board.text)
    await tire_karl("53")  # Its refresh is dated by the wrong clock.
    host.set_clock(0)
    await discord.until(lambda: "53" in board.text)
    await tire_karl("59")
    await discord.until(lambda: "59" in board.text)
