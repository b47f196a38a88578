"""Life on a real server. Starts are slow: a file's tests share one process, and each has its own server."""

import pytest

from tests.conftest import POSTGRES_URL, postgres_database
from tests.process.harness import Store
from tests.process.server.steps import SharedHost
from tests.process.standin import serve


@pytest.fixture(scope="module")
async def discord():
    async with serve() as standin:
        yield standin


@pytest.fixture(scope="module")
async def database_url(tmp_path_factory):
    if POSTGRES_URL:
        async with postgres_database() as url:
            yield url
    else:
        yield f"sqlite:///{tmp_path_factory.mktemp('data')}/bivouac.db"


@pytest.fixture(scope="module")
async def host(discord, database_url, tmp_path_factory):
    bytecode = tmp_path_factory.getbasetemp() / "bytecode"
    host = SharedHost(discord, database_url, tmp_path_factory.mktemp("host"), bytecode)
    await host.start()
    yield host
    await host.close()


@pytest.fixture(autouse=True)
def _no_accident(host):
    """Whatever Discord does, nothing is unexpected."""
    before = len(host.log)
    yield
    host.set_clock(0)
    assert "Traceback" not in host.log[before:], host.log[before:]


@pytest.fixture
def store(database_url):
    return Store(database_url)


@pytest.fixture
async def server(discord, host):
    return discord.new_server()


@pytest.fixture
async def channel(discord, server):
    """A campaign in which Karl has yet to play."""
    return await discord.open_table(server)
