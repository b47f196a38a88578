"""Pointing Playwright at the Chromium on PATH, since it cannot always download its own."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partialmethod
from unittest.mock import patch

from playwright.async_api import BrowserType

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


@contextmanager
def system_chromium() -> Iterator[None]:
    with patch.object(
        BrowserType, "launch", partialmethod(BrowserType.launch, executable_path=CHROMIUM, args=QUIET)
    ):
        yield
