import logging

import pytest


@pytest.fixture(autouse=True)
def no_sentence_lacks_a_detail(caplog):
    """Fluent logs its errors instead of raising them."""
    yield
    assert [one.getMessage() for one in caplog.get_records("call") if one.levelno >= logging.ERROR] == []
