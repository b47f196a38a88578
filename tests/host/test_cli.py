import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/faim-d6.toml"


@pytest.mark.parametrize(
    "command", [[Path(sys.executable).with_name("bivouac")], [sys.executable, "-m", "bot"]]
)
def test_both_spellings_run_the_bot(command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "DISCORD_TOKEN" in done.stderr


async def test_the_version_is_the_installed_one(bivouac):
    assert await bivouac("--version") == (0, f"{version('bivouac')}\n", "")


async def test_the_demo_without_simcord_says_what_to_install(bivouac, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert "--extra demo" in (await bivouac("demo")).refusal


async def test_check_says_what_a_file_changes(bivouac):
    checked = await bivouac("check", EXAMPLE, "--langue", "en")
    assert checked.code == 0
    assert "Petit creux" in checked.out


async def test_check_fails_on_a_file_for_other_rules(bivouac):
    checked = await bivouac("check", EXAMPLE, "--regles", "veille")
    assert checked.code == 1
    assert "Petit creux" not in checked.out


async def test_check_refuses_a_missing_file_a_folder_and_an_unknown_ruleset(bivouac, tmp_path):
    assert "nothing.toml cannot be read" in (await bivouac("check", "nothing.toml")).refusal
    assert "cannot be read" in (await bivouac("check", tmp_path)).refusal
    assert "d6, veille, empire" in (await bivouac("check", EXAMPLE, "--regles", "d20")).refusal


async def test_check_refuses_a_huge_file_without_reading_it_all(bivouac, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(2**36 if os.name == "posix" else 2**24)
    checked = await bivouac("check", "huge.csv")
    assert (checked.code, checked.err) == (1, "")


def test_check_prints_on_a_terminal_that_only_knows_ascii():
    command = [sys.executable, "-m", "bot", "check", EXAMPLE]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"D?charn?" in printed
