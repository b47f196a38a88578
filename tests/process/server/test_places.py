"""A campaign's places: forums, deletions, and commands that come from nowhere or from elsewhere."""

import pytest

from tests.process.server.steps import campaign_in, eventually, pings, run_jobs, spaced
from tests.process.standin import GM, MEMBER, PLAYER, Member, Upload

OTHER_PLAYER = 103


async def closed(host, store, channel):
    await host.logs(f"Campaign {(await campaign_in(store, channel)).id} is closed")


async def bring_back(discord, server, name):
    elsewhere = discord.new_channel(server, "new")
    assert list(await discord.suggest(elsewhere, "campagne lier", "campagne")) == [name]
    assert "reprend" in (await discord.play(elsewhere, "campagne lier", campagne=name)).public[0]
    assert "Karl" in (await discord.play(elsewhere, "tour", duree="1h")).public[0]


@pytest.mark.parametrize("lost", ["channel", "thread", "forum of an archived post"])
async def test_a_campaign_whose_place_is_deleted_comes_back_elsewhere(discord, host, store, server, lost):
    parent = discord.new_forum(server) if "forum" in lost else discord.new_channel(server)
    place = parent if lost == "channel" else discord.new_thread(parent)
    await discord.open_table(channel=place)
    if "archived" in lost:
        discord.archive(place)
    discord.delete(place if lost == "thread" else parent)
    await closed(host, store, place)
    await bring_back(discord, server, f"#{place.name}")


@pytest.mark.parametrize("outage", ["stopped", "session_lost"])
async def test_a_deletion_that_was_missed_is_found_and_an_unseen_place_is_not_one(
    discord, host, store, server, channel, outage
):
    parent = discord.new_channel(discord.new_server())
    archived, private = discord.new_thread(parent), discord.new_thread(parent, private=True)
    for one in (archived, private):
        await discord.open_table(channel=one)
    discord.archive(archived)
    async with getattr(host, outage)():
        discord.delete(channel)
    await closed(host, store, channel)
    await bring_back(discord, server, "#game")
    for one in (archived, private):
        await discord.play(one, "tour")


@pytest.mark.parametrize("archived", [False, True])
async def test_the_gm_is_told_of_a_scene_that_went_with_its_channel(
    discord, host, store, server, channel, archived
):
    other, scene = discord.new_channel(server, "other"), discord.new_thread(channel)
    await discord.play(other, "campagne lier", campagne="game")
    await discord.play(scene, "mj scene ouvrir", personnages="Karl")
    if archived:
        discord.archive(scene)
    discord.delete(channel)

    async def has_notice():
        return (await campaign_in(store, other)).notice

    await eventually(has_notice)
    assert "Karl" in "".join(await notices(discord, other))
    await discord.play(other, "tour")


async def notices(discord, channel):
    asked = await discord.ask(channel, "campagne options")
    return await discord.until(lambda: asked.private[1:])


async def test_a_forum_game_with_a_split_party_and_a_gms_channel(discord, store, server):
    forum, screen = discord.new_forum(server), discord.new_channel(server, "screen")
    inn, cave = discord.new_thread(forum, "inn"), discord.new_thread(forum, "cave")
    discord.hide(screen, PLAYER, OTHER_PLAYER)
    opened = await discord.play(inn, "campagne ouvrir", regles="d6", nom="Nord")
    for user, name in ((PLAYER, "Karl"), (OTHER_PLAYER, "Nadia")):
        await discord.play(inn, "perso creer", user=user, permissions=MEMBER, nom=name, caracs="3D")
    assert (await discord.attempt(cave, "tour")).refusal
    [report] = [one for one in opened.messages if not one.ephemeral]
    covered = await discord.outcome(await discord.click(report, "Couvrir tout le forum"))
    assert f"<#{forum.id}>" in covered.public[0] and "/journal" not in covered.public[0]
    assert "/journal" in (await discord.play(screen, "campagne lier", campagne="Nord")).public[0]

    await discord.play(screen, "campagne options", rappel="1h")
    await discord.play(cave, "mj scene ouvrir", personnages="Nadia")
    await discord.play(cave, "tour", duree="2h")
    await discord.play(screen, "tour", duree="1h")
    assert sorted(await store.minutes_played(inn)) == [60, 120]
    await run_jobs(store)
    assert [f"<@{PLAYER}>" in one for one in pings(inn)] == [True]
    assert [f"<@{OTHER_PLAYER}>" in one for one in pings(cave)] == [True]
    assert not pings(screen)


async def test_a_campaign_opened_in_the_gms_channel_reminds_in_the_forums_latest_post(discord, store, server):
    forum, screen = discord.new_forum(server), discord.new_channel(server, "screen")
    inn, road, cave, foreign = (discord.new_thread(forum) for _ in range(4))
    discord.hide(screen, PLAYER)
    await discord.play(screen, "campagne ouvrir", regles="d6")
    await discord.play(inn, "campagne lier", campagne="screen")
    for name in ("Karl", "Nadia"):
        await discord.play(inn, "perso creer", nom=name, caracs="3D", joueur=Member(PLAYER))
    await discord.play(screen, "campagne options", rappel="1h")
    await discord.play(cave, "mj scene ouvrir", personnages="Nadia")
    await discord.play(foreign, "campagne ouvrir")
    for post in (road, cave, foreign):
        discord.post(post, user=GM)
    await discord.play(screen, "tour")
    await run_jobs(store)
    assert [len(pings(one)) for one in (screen, inn, road, cave, foreign)] == [0, 0, 1, 0, 0]


async def test_a_command_from_no_channel_is_refused_and_opens_nothing(discord, store, server):
    channel = discord.new_channel(server)
    for path in ("campagne ouvrir", "tour"):
        assert "quel salon" in (await discord.attempt(channel, path, with_channel=False)).refusal
    assert not await discord.suggest(channel, "etat", "personnages", with_channel=False)
    assert not await campaign_in(store, channel)


async def test_a_campaign_answers_on_its_own_server_only(discord, store, channel):
    turn = await discord.play(channel, "tour", duree="1h")
    abroad = discord.new_channel(discord.new_server())
    assert (await discord.attempt(abroad, "campagne lier", campagne=f"<#{channel.id}>")).refusal
    channel.server, home = abroad.server, channel.server
    assert "Aucune campagne" in (await discord.attempt(channel, "tour")).refusal
    assert (await discord.outcome(await discord.click(turn.messages[-1], "Tour suivant"))).refusal
    channel.server = home
    assert await store.minutes_played(channel) == [60]


async def test_a_name_must_have_a_visible_character(discord, channel):
    for name in ("\ufe0e", "\u17b4", "\u180b"):
        assert (await discord.attempt(channel, "perso creer", nom=name, caracs="3D")).refusal
        assert (await discord.attempt(channel, "campagne options", nom=name)).refusal


async def test_an_unreadable_report_costs_that_entry_alone(discord, store, channel):
    turns = [await discord.play(channel, "tour", duree=f"{hours}h") for hours in (2, 3, 4)]
    damage = "UPDATE entries SET report = substr(report, 1, 20) WHERE interaction_id = :id"
    await store.run(damage, id=turns[1].id)

    def assert_only_one_is_lost(text):
        assert text.count("Rapport illisible") == 1
        assert [hours for hours in (2, 3, 4) if f"({hours} h)" in spaced(text)] == [2, 4], text

    journal = await discord.ask(channel, "journal")
    assert_only_one_is_lost(journal.private[0])
    download = await discord.click(journal.messages[0], "CSV")
    [sheet] = await files_of(discord, download)
    assert_only_one_is_lost(sheet.content.decode("utf-8-sig"))
    [chart] = await files_of(discord, await discord.send(channel, "courbe"))
    assert chart.content.startswith(b"\x89PNG")

    [export] = await files_of(discord, await discord.send(channel, "campagne exporter"))
    elsewhere = await discord.open_table(discord.new_server(), names=())
    await discord.play(elsewhere, "campagne importer", fichier=export)
    assert_only_one_is_lost((await discord.ask(elsewhere, "journal")).private[0])
    assert await store.minutes_played(elsewhere) == [9 * 60]


async def files_of(discord, interaction):
    await discord.until(lambda: interaction.refusal or any(one.files for one in interaction.messages))
    return [Upload(*file) for one in interaction.messages for file in one.files.items()]


async def test_embeds_name_members_instead_of_showing_their_ids(discord, host, server):
    discord.name(GM, "Morgane", server)
    discord.name(PLAYER, "*Alice*", server)
    channel = await discord.open_table(server)
    await discord.ask(channel, "mj tableau")
    async with host.stopped():
        pass
    shown = [
        (await discord.ask(channel, path, user=OTHER_PLAYER, permissions=MEMBER, **options)).private[0]
        for path, options in [("etat", {"personnages": "Karl"}), ("journal", {}), ("campagne options", {})]
    ]
    assert r"Joué par \*Alice\*" in shown[0] and "Morgane" in shown[1] and "Morgane" in shown[2]
    assert "<@" not in "".join([*shown, *(one.text for one in channel.messages)])
