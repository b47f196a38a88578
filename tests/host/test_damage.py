"""Damage that a database's own checks pass."""

from pathlib import Path

import pytest

from tests.host.samples import fill
from tests.storage.samples import contents, execute

DATABASE, COPY = Path("data/bivouac.db"), Path("copy.db")
URL, COPY_URL = f"sqlite:///{DATABASE}", f"sqlite:///{COPY}"
TOKEN = "made.up.token"


def cut(file, missing):
    file.write_bytes(file.read_bytes()[:-missing])


@pytest.mark.parametrize("missing", [1, 17, 300, 4096])
async def test_a_backup_that_is_cut_short_is_not_restored(bivouac, missing):
    await fill(URL, rows=50)
    await bivouac("backup", COPY)
    cut(COPY, missing)
    before = await contents(URL)
    assert ("cut short" if missing < 4096 else "malformed") in (await bivouac("restore", COPY)).refusal
    assert await contents(URL) == before


async def test_a_database_that_is_cut_short_is_found_and_neither_backed_up_nor_transferred(bivouac):
    await fill(URL, rows=50)
    cut(DATABASE, 1)
    doctor = await bivouac("doctor", DISCORD_TOKEN=TOKEN)
    assert doctor.code == 1 and "cut short" in doctor.out and "bivouac restore" in doctor.out
    assert "cut short" in (await bivouac("backup", COPY)).refusal
    assert "cut short" in (await bivouac("transfer", "postgresql://127.0.0.1:1/camp")).refusal


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("characters SET document = substr(document, 1, 40) WHERE id = 2", "unreadable characters: 1"),
        ("campaigns SET options = ''", "unreadable campaigns' options: 3"),
        ("""characters SET document = '{"version":9000,"content":{}}'""", "newer version"),
    ],
)
async def test_a_character_or_options_that_cannot_be_read_stop_a_restore(
    bivouac, database_url, tmp_path, change, said
):
    await fill(database_url)
    await execute(database_url, f"UPDATE {change}")
    doctor = await bivouac("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL=database_url)
    assert doctor.code == 1 and said in doctor.out
    # One table's damage must not leave all the others without backups.
    assert (await bivouac("backup", COPY, DATABASE_URL=database_url)).code == 0
    assert said in (await bivouac("restore", COPY)).refusal
    assert not (tmp_path / DATABASE).exists()


async def test_unreadable_history_is_counted_and_stops_nothing(bivouac, database_url):
    await fill(database_url)
    await execute(database_url, "UPDATE entries SET report = substr(report, 1, 9) WHERE number < 3")
    await execute(database_url, "UPDATE changes SET document = '{' WHERE number = 1")
    assert (await bivouac("backup", COPY, DATABASE_URL=database_url)).code == 0
    for done in (
        await bivouac("doctor", DISCORD_TOKEN=TOKEN, DATABASE_URL=database_url),
        await bivouac("restore", COPY),
    ):
        assert done.code == 0 and "Unreadable reports: 2." in done.out and "earlier states: 1." in done.out
    assert (await contents(URL))["entries"] == (await contents(COPY_URL))["entries"]
