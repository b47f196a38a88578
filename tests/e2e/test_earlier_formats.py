"""What each format version stored or exported still opens whole. `tests/fixtures/make.py` wrote it."""

import json
import sqlite3
from contextlib import closing

import discord
import pytest

from tests.e2e.steps import column, open_table, owners, upload
from tests.fixtures.make import FOLDER, replace_ids, stand_ins
from tests.simulation import simulate

every_version = pytest.mark.parametrize("version", sorted(int(one.name[1:]) for one in FOLDER.glob("v*")))


def fixture(server, version, name):
    real = {stand_in: one for one, stand_in in stand_ins(server).items()}
    return replace_ids((FOLDER / f"v{version}" / name).read_text("utf-8"), lambda one: real.get(one, one))


async def press_old_button(server, custom_id):
    view = discord.ui.View().add_item(discord.ui.Button(label="?", custom_id=custom_id))
    view.stop()
    message = await server.env.bot.get_partial_messageable(server.channels["game"].id).send(view=view)
    return server.answer(await server.members["alice"].click(message, custom_id=custom_id))


async def check_campaign(server, saved, why_button):
    now = await server.export()
    for was, one in zip(saved["characters"], now["characters"], strict=True):
        assert was["readings"].items() <= one["readings"].items()
    assert await owners(server) == {"Karl": "alice", "Nadia": "bob", "Ombre": None}
    assert len(now["history"]) >= len(saved["history"])
    journal = await server.run("alice", "/journal")
    assert "La traversée du col" in journal.text
    assert "Ombre" not in journal.text
    why = await press_old_button(server, why_button)
    assert all(words in why.text for words in ("Karl", "Endurance", "FD 10", "Connaissance"))
    assert "Ombre" not in why.text

    assert "Transi" in (await server.run("alice", "/etat")).text
    last = [one for one in saved["history"] if one["undoable"] and not one["undone_by"]][-1]
    await server.run("gm", f"/annuler action:{last['number']}")
    karl = await server.readings("Karl")
    assert (karl["fatigue"], karl["hunger"], karl["gauges"]) == (42, 0, {"froid": 12})
    await server.run("alice", "/jeun duree:6h")
    assert (await server.readings("Karl"))["hunger"] == 5

    await server.run("gm", "/regles choisir regles:veille")
    assert (await server.readings("Karl"))["awake"] == 120
    await server.run("gm", "/regles choisir regles:empire")
    assert await column(server, "sleep_lost") == {"Karl": 120, "Nadia": 120, "Ombre": 0}


@every_version
async def test_an_old_database_opens_explains_undoes_and_plays_on(tmp_path, version):
    path = tmp_path / "old.db"
    async with simulate(f"sqlite+aiosqlite:///{path}") as server:
        # The ids to put in the dump are known only once the server runs.
        await server.env.bot.close()
        path.unlink()
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(fixture(server, version, "database.sql"))
        await server.restart()
        saved = json.loads(fixture(server, version, "export.json"))
        await check_campaign(server, saved, fixture(server, version, "why-button.txt").strip())


@every_version
async def test_an_old_export_imports_explains_undoes_and_plays_on(server, version):
    text = fixture(server, version, "export.json")
    await open_table(server, "d6")
    await server.run("gm", "/campagne importer", fichier=upload(text))
    saved = json.loads(text)
    turn = [one["number"] for one in saved["history"] if one["kind"] == "turn"][-1]
    await check_campaign(server, saved, f"bv:why:{-turn}")
