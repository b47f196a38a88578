"""Insert-or-update, which each database spells in its own dialect."""

from importlib import import_module

from sqlalchemy import Table

from bot.storage.database import Connection


async def upsert(
    connection: Connection, table: Table, *, keep: tuple[str, ...] = (), **values: object
) -> None:
    """A row that exists gets the `values` outside its key, less those named in `keep`."""
    # Only the dialect in use: PostgreSQL's would take 3 MB from a host on SQLite.
    dialect = import_module(f"sqlalchemy.dialects.{connection.dialect.name}")
    statement = dialect.insert(table).values(values)
    keys = [column.name for column in table.primary_key]
    updates = {name: value for name, value in values.items() if name not in (*keys, *keep)}
    if updates:
        await connection.execute(statement.on_conflict_do_update(index_elements=keys, set_=updates))
    else:
        await connection.execute(statement.on_conflict_do_nothing(index_elements=keys))
