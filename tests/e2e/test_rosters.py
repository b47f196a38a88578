"""`/perso importer`."""

from bot.storage import uploads
from tests.e2e.steps import Button, all_refused, column, import_file, owners, said, upload
from tests.files.reading import workbook


async def test_each_rulesets_template_imports_as_it_is(table):
    await all_refused(table, ("alice", "/perso importer", "MJ"), ("admin", "/perso importer", "MJ"))
    for ruleset, header in [("veille", "Dette"), ("empire", "Force"), ("d6", "Puissance")]:
        await table.run("gm", f"/regles choisir regles:{ruleset}")
        template = await (await table.run("gm", "/perso importer")).file()
        assert header in template.decode()
        assert (await import_file(table, "/perso importer", template)).public
        assert "sleep_needed" in await table.readings(said("roster-sample-name"))


async def test_a_roster_is_previewed_then_creates_and_updates_once(table):
    await table.run("gm", "/tour duree:1h")
    sheet = "Nom;Puissance;Fatigue (%);Notes\r\nkarl;;65 %;chef\r\nÉloïse;2D+1;12,0;\r\n".encode("cp1252")
    preview = await table.run("gm", "/perso importer", fichier=upload(sheet))
    assert not preview.public
    assert all(words in preview.text for words in ("Éloïse", "2D+1", "65 %", "Notes"))
    assert preview.labels == [said("button-import"), said("button-drop")]
    assert len(await owners(table)) == 2

    await table.run("gm", "/campagne mj membre:@bob")
    importing = Button(table, preview)
    assert said("refusal-not-your-question") in await importing.refuses("bob")
    assert "Éloïse" in (await importing.press("gm")).public_text
    await importing.refuses("gm")
    assert await column(table, "fatigue") == {"Karl": 65, "Nadia": 6, "Éloïse": 12}
    assert await owners(table) == {"Karl": "alice", "Nadia": "bob", "Éloïse": None}
    assert (await table.readings("Éloïse"))["clock"] == 540
    await table.run("gm", "/annuler")
    assert await column(table, "fatigue") == {"Karl": 4, "Nadia": 6}


async def test_players_are_given_by_mention_id_or_name(table):
    table.add_member("carole", nick="Caro la Rouge")
    table.add_member("alicette")
    alice, bob = table.members["alice"], table.members["bob"]
    cells = [alice.mention, str(bob.id), "Alice", "@bob", "Caro la Rouge"]
    rows = [["Nom", "Puissance", "Joueur"], *([f"N{index}", "2D", cell] for index, cell in enumerate(cells))]
    await import_file(table, "/perso importer", workbook(rows))
    assert list((await owners(table)).values())[2:] == ["alice", "bob", "alice", "bob", "carole"]


async def test_one_fault_imports_nobody_and_each_is_placed(table):
    async def refusal(content, who="gm"):
        return await table.refused(who, "/perso importer", fichier=upload(content))

    text = await refusal("nom,puissance,fatigue\nA,3D,5\nB,costaud,0\nC,2D,101\na,2D,0")
    for row, header in [(3, "puissance"), (4, "fatigue"), (5, "nom")]:
        assert said("place-cell", row=row, column=header) in text

    table.add_member("twin", nick="bob")
    robot = table.guild.add_member(table.env.create_user("robot", bot=True))
    unknown = ["personne", "bob", "ali", robot.mention, "1" * 18, "9" * 19]
    lines = [f"N{index},2D,{cell}" for index, cell in enumerate(unknown)]
    text = await refusal("\n".join(["nom,puissance,Joueur", *lines, "Faible,,alice"]))
    assert all(said("place-cell", row=row, column="Joueur") in text for row in range(2, 8))
    assert said("place-row", row=8) in text

    assert "10" in await refusal("nom,puissance,joueur\n" + "".join(f"N{n},2D,alice\n" for n in range(10)))
    assert "2 Mo" in await refusal(b"x" * (2 * 1024 * 1024 + 1))
    assert "MJ" in await refusal("nom,puissance\nA,2D", "alice")
    await refusal(b"\x89PNG\r\n\x1a\n\x00\x00")


async def test_a_preview_lapses_with_time_the_rules_or_the_gms_seat(table, monkeypatch):
    async def preview(who="gm"):
        return Button(table, await table.run(who, "/perso importer", fichier=upload("nom,endurance\nKarl,4")))

    under_d6 = await preview()
    await table.run("gm", "/regles choisir regles:empire")
    await under_d6.refuses("gm")

    await table.run("gm", "/campagne mj membre:@bob")
    demoted = await preview("bob")
    await table.run("gm", "/campagne mj membre:@bob retirer:True")
    await demoted.refuses("bob")

    monkeypatch.setattr(uploads, "KEPT_FOR_SECONDS", 0)
    await (await preview()).refuses("gm")
