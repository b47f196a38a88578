import pytest

from tests.process.harness import Host, Store
from tests.process.standin import serve


@pytest.fixture
async def discord():
    async with serve() as standin:
        yield standin


@pytest.fixture
async def host(discord, database_url, tmp_path, tmp_path_factory):
    host = Host(discord, database_url, tmp_path, tmp_path_factory.getbasetemp() / "bytecode")
    yield host
    await host.close()


@pytest.fixture
async def bot(host):
    return await host.start()


@pytest.fixture
async def channel(discord, bot):
    """A running bot's campaign, in which Karl has yet to play."""
    return await discord.open_table()


@pytest.fixture
def store(database_url):
    return Store(database_url)
