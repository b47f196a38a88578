import asyncio
import re
import signal
import sys

import pytest
from playwright.async_api import async_playwright, expect

from scripts.browser import CHROMIUM, system_chromium

PATIENCE_MS = 60_000


@pytest.fixture
async def demo_url(tmp_path):
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "demo", stdout=asyncio.subprocess.PIPE, cwd=tmp_path
    )
    try:
        yield re.search(r"http\S+", (await demo.stdout.readline()).decode())[0]
    finally:
        demo.send_signal(signal.SIGINT)
        await demo.communicate()
    assert demo.returncode == 0


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
async def test_a_visitor_plays_the_demo_in_a_browser(demo_url):
    assert demo_url.startswith("http://127.0.0.1:")
    with system_chromium():
        async with async_playwright() as playwright:
            page = await (await playwright.chromium.launch()).new_page()
            page.set_default_timeout(PATIENCE_MS)
            await page.goto(demo_url)

            await page.get_by_role("button", name="Tour suivant").click()
            await expect(page.get_by_text("Un tour (10 min)").first).to_be_visible(timeout=PATIENCE_MS)

            await page.get_by_label("Viewing as").select_option(label="Joueur 1")
            await expect(page.get_by_text("Traqueur")).to_have_count(0, timeout=PATIENCE_MS)
            await page.get_by_role("textbox", name="Message").press_sequentially("/dormir")
            await page.get_by_role("option", name="dormir").first.click()
            await page.get_by_role("button", name="Send").click()
            await expect(page.get_by_text("Karl · Sommeil").first).to_be_visible(timeout=PATIENCE_MS)
