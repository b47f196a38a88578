"""The GM's time wins over a rest that a player has already played."""

import pytest

from tests.e2e.gm_tools import each, journal_rows, number_of, refused_click, state
from tests.e2e.steps import confirm, open_table

INTERRUPT = "Interrompre le repos"


@pytest.fixture
async def night(table):
    """Both are at 70 %, and Karl has gone to bed by himself until 16:00."""
    await table.run("gm", "/mj jauge personnages:tous jauge:fatigue valeur:70")
    await table.run("alice", "/dormir duree:8h")
    return table


async def test_a_gms_report_offers_to_cut_a_players_night_in_one_click(night):
    first = await night.run("gm", "/tour duree:2h")
    second = await night.run("gm", "/tour duree:1h")
    assert "jusqu’à 16h00" in first.text and "16h00" not in second.text
    await refused_click(night, "gm", first, INTERRUPT)
    await refused_click(night, "alice", second, INTERRUPT)
    await night.restart()
    await night.click("gm", second, INTERRUPT)
    karl = await night.readings("Karl")
    assert (karl["clock"], karl["fatigue"]) == (660, 36)
    await refused_click(night, "gm", second, INTERRUPT)


async def test_the_gms_own_night_is_no_such_offer(table):
    await table.run("gm", "/dormir duree:8h personnages:Karl")
    assert INTERRUPT not in (await table.run("gm", "/tour")).labels


async def test_after_a_fights_first_turn_the_click_plays_it_again_as_one_action(night):
    await night.run("gm", "/tour duree:3h")
    before = await state(night)
    turn = await night.run("gm", "/tour situation:combat nombre:2")
    fought = await state(night)
    assert await each(night, "clock") == {"Karl": 962, "Nadia": 662}
    again = await night.click("gm", turn, INTERRUPT)
    mended = await state(night)
    assert await each(night, "clock") == {"Karl": 662, "Nadia": 662}
    assert await each(night, "stress") == {"Karl": 4, "Nadia": 4}
    assert (await night.readings("Karl"))["fatigue"] == 36
    assert number_of(again) == number_of(turn) + 1 and "Tour suivant" in again.labels

    async def struck():
        rows = await journal_rows(night, "gm", await night.run("gm", "/journal"))
        return {int(row[0]) for row in rows if row[-1] == "annulée"}

    assert await struck() == {number_of(turn)}
    undo = await night.run("gm", "/annuler")
    assert (await state(night), await struck()) == (fought, {number_of(again)})
    await night.click("gm", undo, "Rétablir")
    assert (await state(night), await struck()) == (mended, {number_of(turn), number_of(undo)})
    for _ in range(2):
        await night.run("gm", "/annuler")
    assert await state(night) == before


async def test_undoing_what_came_before_a_replayed_turn_takes_both_turns_along(night):
    before = await state(night)
    ruling = await night.run("gm", "/mj jauge personnages:Nadia jauge:faim valeur:5")
    await night.click("gm", await night.run("gm", "/tour situation:combat"), INTERRUPT)
    await confirm(night, "gm", await night.run("gm", f"/annuler action:{number_of(ruling)}"))
    assert await state(night) == before


async def test_a_last_turn_before_bed_does_not_hide_the_offer(table):
    await table.run("alice", "/tour")
    await table.run("alice", "/dormir duree:8h")
    await table.click("gm", await table.run("gm", "/tour situation:combat"), INTERRUPT)
    assert await each(table, "clock") == {"Karl": 491, "Nadia": 481}


async def test_a_refusal_names_the_action_that_changed_the_sleeper(night):
    ruling = await night.run("gm", "/mj jauge personnages:Karl jauge:faim valeur:5")
    await night.run("gm", "/tour duree:3h")
    await night.run("gm", "/mj situation situation:effort")
    assert f"`/annuler action:{number_of(ruling)}`" in await night.refused("gm", "/mj interrompre")


async def test_hidden_and_absent_characters_do_not_set_the_hour(night):
    await night.run("gm", "/perso creer nom:Ombre caracs:2D secret:True")
    await night.run("gm", "/perso creer nom:Paul caracs:2D")
    await night.run("gm", "/perso absent personnage:Paul")
    await night.run("gm", "/tour duree:3h personnages:Nadia")
    assert "Ombre" not in (await night.run("gm", "/mj interrompre")).public_text
    assert (await night.readings("Karl"))["clock"] == 660


async def test_a_player_who_posts_twice_puts_nobody_behind(table):
    await table.run("gm", "/tour")
    for _ in range(3):
        report = await table.run("alice", "/tour")
        assert (
            "Nadia" not in report.text
            and "⏳" not in report.text
            and "Rattraper éveillé" not in report.labels
        )


async def test_in_empire_a_bare_pause_that_would_cost_a_night_says_that_sleep_is_shorter(server):
    await open_table(server, "empire", Karl="Force 8")
    await server.run("gm", "/tour nombre:17 situation:effort")
    question = await server.run("alice", "/pause")
    assert not question.public and "/dormir" in question.text
    assert (await confirm(server, "alice", question)).public
    assert (await server.readings("Karl"))["effort"] == 0
