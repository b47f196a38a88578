import shutil
import socket
from types import SimpleNamespace

import pytest

from tests.storage.samples import add_migration, execute, fill

TOKEN = "made.up.token"
URL = "sqlite:///data/bivouac.db"


@pytest.fixture
def to_mend(bivouac):
    async def run(**settings):
        done = await bivouac("doctor", **{"DISCORD_TOKEN": TOKEN} | settings)
        lines = [line for line in done.out.splitlines() if line.startswith("MEND")]
        assert (done.code, done.err) == (1 if lines else 0, "")
        assert TOKEN not in done.out
        return "\n".join(lines)

    return run


async def test_a_new_installation_is_sound_and_is_left_empty(to_mend, tmp_path):
    assert await to_mend() == ""
    assert not list(tmp_path.iterdir())


async def test_a_database_in_use_is_sound(to_mend, database_url):
    await fill(database_url)
    assert await to_mend(DATABASE_URL=database_url) == ""


async def test_an_older_schema_is_announced_and_left_as_it_is(bivouac, monkeypatch, tmp_path):
    await fill(URL)
    add_migration(monkeypatch, tmp_path, "op.drop_table('posts')")
    assert "moves it to 9000" in (await bivouac("doctor")).out
    assert len(await execute(URL, "SELECT * FROM posts")) == 3


async def test_every_fault_is_listed_at_once(to_mend, tmp_path):
    await fill(URL)
    await execute(URL, "UPDATE alembic_version SET version_num = '9000'")
    (tmp_path / "file").touch()
    token, database, backups = (await to_mend(DISCORD_TOKEN="", BACKUP_DIR="file/backups")).splitlines()
    assert "DISCORD_TOKEN is not set" in token
    assert "newer version" in database
    assert "cannot be written" in backups


async def test_a_bad_setting_and_a_client_secret_are_named(to_mend):
    assert "SHARD_COUNT" in await to_mend(SHARD_COUNT="x")
    assert "Bot page" in await to_mend(DISCORD_TOKEN="aClientSecret")


async def test_a_damaged_database_points_to_restore(to_mend):
    await fill(URL)
    await execute(URL, "DELETE FROM campaigns")
    assert "bivouac restore" in await to_mend()


async def test_a_nearly_full_disk_is_named(to_mend, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=3 * 1024 * 1024))
    assert "only 3 MB free" in await to_mend()


@pytest.mark.parametrize("query", ["", "?password=hunter2", "?sslmode=sometimes", "?sslrootcert=no"])
async def test_an_unreachable_postgresql_is_named_without_its_password(to_mend, query):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}/camp{query}"
        said = await to_mend(DATABASE_URL=url)
    assert "cannot be opened" in said
    assert "hunter2" not in said


async def test_a_url_that_only_the_driver_rejects_is_named_too(to_mend):
    assert "bad part" in await to_mend(DATABASE_URL="postgresql:///camp?host=127.0.0.1&port=x")
