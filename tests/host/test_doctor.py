import shutil
import socket
from types import SimpleNamespace

import pytest

from tests.host.samples import fill
from tests.storage.samples import add_migration, execute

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


async def test_a_ruined_database_points_to_restore(to_mend, tmp_path):
    (tmp_path / "camp.db").write_bytes(b"ruined" * 1000)
    assert "bivouac restore" in await to_mend(DATABASE_URL="sqlite:///camp.db")


async def test_a_missing_database_with_backups_points_to_the_latest(to_mend, bivouac, tmp_path):
    await fill(URL)
    for day in ("01", "02"):
        await bivouac("backup", f"data/backups/bivouac-203001{day}-000500-daily.db")
    assert await to_mend() == ""
    (tmp_path / "data/bivouac.db").unlink()
    assert f"restore {tmp_path}/data/backups/bivouac-20300102-000500-daily.db" in await to_mend()
    assert not (tmp_path / "data/bivouac.db").exists()


async def test_backups_of_another_name_are_pointed_out_until_deleted(to_mend, bivouac, tmp_path):
    await fill(URL)
    old = tmp_path / "data/backups/bivouac-20300101-000500-daily.db"
    for file in (old, "data/backups/mine.db"):
        await bivouac("backup", file)
    (tmp_path / "data/bivouac.db").rename("data/camp.db")
    assert "(bivouac-*)" in await to_mend(DATABASE_URL="sqlite:///data/camp.db")
    old.unlink()
    assert await to_mend(DATABASE_URL="sqlite:///data/camp.db") == ""


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("DATABSE_URL=hunter2", "DATABASE_URL"),
        ("BACKUP_DAY=hunter2", "BACKUP_DAYS"),
        ("SHARD_CONT=hunter2\nSHARD_IDS=0", "SHARD_COUNT"),
    ],
)
async def test_a_misspelt_key_gets_the_nearest_setting_without_its_value(to_mend, tmp_path, lines, meant):
    (tmp_path / ".env").write_text(lines)
    said = await to_mend()
    assert f"{lines.partition('=')[0]} in .env is ignored: did you mean {meant}?" in said
    assert "hunter2" not in said


async def test_the_keys_of_compose_and_settings_in_lower_case_are_left_alone(to_mend, tmp_path):
    keys = ["COMPOSE_PROFILES", "COMPOSE_PROJECT_NAME", "POSTGRES_PASSWORD", "PGPASSWORD", "backup_days"]
    (tmp_path / ".env").write_text("".join(f"{key}=3\n" for key in keys))
    assert await to_mend() == ""


async def test_an_unreadable_env_file_is_named(to_mend, tmp_path):
    (tmp_path / ".env").write_text("BACKUP_DAYS=3", encoding="utf-16")
    assert "UTF-8" in await to_mend()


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
