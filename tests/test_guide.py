"""The two guides stay true to the bot."""

import re
from pathlib import Path

import pytest
from discord import app_commands

DOCS = Path(__file__).parents[1] / "docs"


@pytest.fixture(params=["guide.md", "guide-en.md"])
def guide(request):
    return (DOCS / request.param).read_text(encoding="utf-8")


def commands_of(server):
    return {
        one.qualified_name: one
        for one in server.env.bot.tree.walk_commands()
        if isinstance(one, app_commands.Command)
    }


def signature(command):
    options = [one.name if one.required else f"[{one.name}]" for one in command.parameters]
    return " ".join([f"/{command.qualified_name}", *options])


async def test_the_reference_lists_every_command_with_its_options_and_no_other(server, guide):
    reference = guide[guide.index("\n### ") :]
    listed = re.findall(r"^\| `(/[^`]+)` \|", reference, re.MULTILINE)
    assert sorted(listed) == sorted(map(signature, commands_of(server).values()))


async def test_every_example_gives_the_required_options_of_a_real_command_and_no_unknown_one(server, guide):
    commands = commands_of(server)
    examples = re.findall(r"(?:^|`)/([a-z ]+?)( [a-z_]+:[^`\n]+)", guide, re.MULTILINE)
    assert examples
    for name, rest in examples:
        given, options = set(re.findall(r" ([a-z_]+):", rest)), commands[name].parameters
        assert {one.name for one in options if one.required} <= given <= {one.name for one in options}, name


def test_every_picture_exists(guide):
    pictures = re.findall(r"!\[[^]]+]\(([^)]+)\)", guide)
    assert pictures
    assert [one for one in pictures if not (DOCS / one).is_file()] == []


async def test_the_cold_gauge_is_short_imports_and_bites_after_eight_hours(table, guide):
    (rules,) = re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)
    assert len(rules.splitlines()) < 20

    preview = await table.run("gm", "/regles importer", fichier=("cold.toml", rules.encode()))
    await table.click("gm", preview, "Appliquer")
    report = await table.run("gm", "/tour duree:8h")
    assert re.search(r'mot = "(\w+)"', rules)[1] in report.public_text
    assert (await table.readings("Karl"))["malus"]["adresse"] == 3

    await table.run("gm", re.search(r"`(/mj jauge [^`]+ valeur:-20)`", guide)[1])
    assert "adresse" not in (await table.readings("Karl"))["malus"]
