"""`Driver` overrides a private method of aiosqlite: these tests tell if a new release defeats it."""

import asyncio
import sqlite3
import threading

import pytest

from bot.storage.sqlite_driver import Driver


class Spy(sqlite3.Connection):
    """Notes the thread of each call that `Driver` may keep on the event loop."""

    __qualname__ = "Connection"

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.calls = []
        self.set_trace_callback(lambda statement: self._note(statement.split()[0]))

    def cursor(self):
        self._note("cursor")
        return super().cursor()

    cursor.__qualname__ = sqlite3.Connection.cursor.__qualname__

    def _note(self, call):
        self.calls.append((call, threading.current_thread() is threading.main_thread()))


@pytest.fixture
async def driver():
    async with Driver(":memory:", factory=Spy, isolation_level=None) as connection:
        yield connection


def is_instant(call):
    """Whether it ends without giving the event loop a turn."""
    try:
        call.send(None)
    except StopIteration:
        return True
    call.close()
    return False


async def test_cursors_open_and_close_on_the_loop_but_statements_never_run_there(driver):
    cursor = await driver.cursor()
    await cursor.execute("BEGIN")
    await cursor.execute("SELECT 1")
    assert is_instant(cursor.close())
    await driver.rollback()
    assert is_instant(driver.rollback())
    assert driver._conn.calls == [("cursor", True), ("BEGIN", False), ("SELECT", False), ("ROLLBACK", False)]


async def test_after_a_cancellation_it_waits_for_the_thread_which_may_still_be_at_work(driver):
    begun, release = threading.Event(), threading.Event()
    await driver.create_function("slow", 0, lambda: begun.set() or release.wait(60))
    query = asyncio.ensure_future(driver.execute_fetchall("SELECT slow()"))
    await asyncio.to_thread(begun.wait, 60)
    query.cancel()
    opening = asyncio.ensure_future(driver.cursor())
    await asyncio.sleep(0)
    release.set()
    await opening
    assert driver._conn.calls[-1] == ("cursor", False)
