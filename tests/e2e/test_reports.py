"""What a report puts first, says once, and leaves to Pourquoi ?."""

from tests.e2e.steps import open_table, said, upload


async def test_what_all_have_in_common_is_said_once(table):
    await table.run("gm", "/mj vivres personnages:tous rations:3")
    text = (await table.run("gm", "/tour situation:combat")).text
    assert text.count("3 rations") == text.count("en combat") == 1


async def test_a_groups_bars_show_the_gauge_that_moved(table):
    text = (await table.run("gm", "/jeun duree:2j")).text
    assert "__Faim__" in text and "**Karl** 0 → **20**" in text


async def test_collapses_come_first_in_order_and_show_the_peak(table):
    await table.run("gm", "/mj jauge personnages:Karl jauge:fatigue valeur:95")
    await table.run("gm", "/mj jauge personnages:Nadia jauge:fatigue valeur:99")
    lines = (await table.run("gm", "/tour duree:5h")).text.splitlines()
    assert [line.split(" · ")[0] for line in lines[1:3]] == ["💥 **Nadia**", "💥 **Karl**"]
    assert sum("pic à 100 %" in line for line in lines) == 2
    assert not any(line.startswith("🔹") for line in lines)


async def test_every_watch_is_told_and_so_is_one_already_slept(table):
    await table.run("alice", "/dormir duree:1h")
    text = (await table.run("gm", "/dormir duree:6h gardes:Karl, Nadia, Karl")).text
    assert "non tenue de 08h00 à 09h00" in text
    watches = [line.partition("De garde ")[2] for line in text.splitlines() if "De garde" in line]
    assert watches == ["de 09h00 à 10h00.", "de 10h00 à 12h00.", "de 12h00 à 14h00."]


async def test_why_sums_a_march_up_and_begins_with_the_readers_character(table):
    why = (await table.click("bob", await table.run("gm", "/tour duree:2h"), "Pourquoi ?")).text
    assert why.index("Nadia") < why.index("Karl")
    assert why.count("hausse de fin de tour") == 2
    assert "**+12 %** → 12 %" in why and "(dés : 4, 4, 4, 4, 4, 4)" in why


async def test_why_shows_what_a_stat_takes_off_a_rise(table):
    why = (await table.click("alice", await table.run("alice", "/jeun duree:24h"), "Pourquoi ?")).text
    assert "Faim **+10** → 10" in why and "+8, moins 3 (Puissance)" in why


async def test_a_hidden_characters_part_is_a_row_and_their_reveal_an_entrance(table):
    await table.run("gm", "/perso creer nom:Ombre caracs:4D secret:True")
    aside = (await table.run("gm", "/tour")).private_text
    assert "Ombre" in aside and "Sang-Froid" not in aside
    reveal = await table.run("gm", "/perso modifier personnage:Ombre secret:False")
    assert said("title-reveal") in reveal.public_text


async def test_one_who_returns_in_a_situation_that_the_others_left_is_told(table):
    await table.run("gm", "/tour situation:combat")
    await table.run("bob", "/perso absent personnage:Nadia")
    await table.run("gm", "/dormir duree:8h")
    assert "/mj situation" in (await table.run("bob", "/perso retour personnage:Nadia")).text


async def test_refusals_name_the_real_cause(table):
    assert "Karl, Nadia" in await table.refused("gm", "/tour personnages:karl et nadia")
    await table.run("gm", "/tour situation:combat")
    assert "situation:normale" in await table.refused("gm", "/tour jusqua:20h")


async def test_the_journal_gives_a_groups_game_time_and_gauges(table):
    for name in ("Paul", "Zora"):
        await table.run("gm", f"/perso creer nom:{name} caracs:3D")
    await table.run("gm", "/tour duree:30min")
    text = (await table.run("gm", "/journal")).text
    assert "jour 1, 08h30" in text and "Zora · Fatigue 0 → **2 %**" in text


async def test_veille_says_how_long_a_fast_lasted_and_that_it_costs_nothing(server):
    await open_table(server, "veille", Franck="13", Paul="10")
    for command in ("/jeun", "/manger"):
        text = (await server.run("gm", command)).text
        assert "24 h" in text and said("tag-fasting-is-free") in text


async def test_undo_just_after_an_import_does_not_take_the_last_turn_for_it(table):
    await table.run("gm", "/tour")
    export = await table.export()
    await open_table(table, "d6", "other")
    await table.run("gm", "/campagne importer", "other", fichier=upload(export))
    assert "/annuler action:4" in await table.refused("gm", "/annuler", "other")


async def test_a_reveal_that_sets_a_gauge_does_not_publish_its_hidden_value(table):
    await table.run("gm", "/perso creer nom:Ombre caracs:3D, fatigue 93 secret:True")
    reveal = await table.run("gm", "/perso modifier personnage:Ombre secret:False caracs:fatigue 10")
    why = await table.click("alice", reveal, "Pourquoi ?")
    assert "10 %" in reveal.public_text
    assert "93" not in reveal.public_text and "83" not in why.text
