"""Empty databases to measure on, of either kind."""

import itertools
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import asyncpg
from sqlalchemy import make_url


class Scratch:
    """A folder, and databases that last as long. With a `postgres` URL, they are made on that server."""

    def __init__(self, folder: Path, postgres: str | None, bytecode: Path) -> None:
        self.folder, self._postgres, self.bytecode = folder, postgres, bytecode
        self._numbers = itertools.count()

    @asynccontextmanager
    async def database(self) -> AsyncIterator[str]:
        if self._postgres is None:
            yield f"sqlite+aiosqlite:///{self.folder}/{next(self._numbers)}.db"
            return
        name, server = f"bivouac_{uuid.uuid4().hex}", await asyncpg.connect(self._postgres)
        await server.execute(f"CREATE DATABASE {name}")
        try:
            url = make_url(self._postgres).set(drivername="postgresql+asyncpg", database=name)
            yield url.render_as_string(hide_password=False)
        finally:
            await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
            await server.close()


async def describe(postgres: str) -> str:
    server = await asyncpg.connect(postgres)
    try:
        version, fsync = [await server.fetchval(f"SHOW {name}") for name in ("server_version", "fsync")]
    finally:
        await server.close()
    return f"PostgreSQL {version.split()[0]} with fsync {fsync}"
