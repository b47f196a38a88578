"""`bivouac demo`, followed in a browser from the very lines that it prints."""

import asyncio
import re
import signal
import sys

import pytest
from playwright.async_api import async_playwright, expect

from scripts.browser import CHROMIUM, system_chromium

PATIENCE_MS = 60_000
STEP = re.compile(r"^\d\. En ([^,]+), (.+?)\u00a0:", re.MULTILINE)
GESTURE = re.compile(r"«\u00a0(.+?)\u00a0»|(/.+?)(?= puis|,|$)")


@pytest.fixture
async def printed(tmp_path):
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "demo", stdout=asyncio.subprocess.PIPE, cwd=tmp_path
    )
    try:
        yield (await demo.stdout.readuntil(b"Ctrl+C")).decode()
    finally:
        demo.send_signal(signal.SIGINT)
        await demo.communicate()
    assert demo.returncode == 0


@pytest.fixture
async def page(printed):
    url = re.search(r"http://127\.0\.0\.1:\S+", printed)[0]
    with system_chromium():
        async with async_playwright() as playwright:
            page = await (await playwright.chromium.launch()).new_page()
            page.set_default_timeout(PATIENCE_MS)
            expect.set_options(timeout=PATIENCE_MS)
            await page.goto(url)
            yield page


async def perform(page, button, command):
    """Returns the message that it brings."""
    messages = page.locator("article[data-message-id]")
    latest = await messages.last.get_attribute("data-message-id")
    if button:
        await messages.filter(has_text="Karl").get_by_role("button", name=button).last.click()
    else:
        await page.get_by_role("textbox", name="Message").press_sequentially(command)
        await page.get_by_role("option", name=command[1:]).first.click()
        await page.get_by_role("button", name="Send").click()
    answer = page.locator(f'article[data-message-id="{latest}"] ~ article').first
    await expect(answer).to_be_in_viewport()
    return answer


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
async def test_each_printed_step_works_as_printed(printed, page):
    seen, boards = [], []
    board = page.locator("article", has_text="Le col du Loup").last
    for role, instructions in STEP.findall(printed):
        await expect(page.locator("article").get_by_text(instructions)).to_be_attached()
        await page.get_by_label("Viewing as", exact=True).select_option(label=role)
        await expect(page.get_by_text("Traqueur").first).to_be_attached(attached=role == "MJ")
        for button, command in GESTURE.findall(instructions):
            answer = await perform(page, button, command)
            seen.append(await answer.inner_html())
            boards.append(await board.inner_text())
    turn, why, night, chart, undone, state = seen
    assert not any("✋" in one for one in seen)
    assert "🎲" in turn
    assert "Endurance" in why
    assert "Karl" in night
    assert "<img" in chart
    assert "annul" in undone.lower()
    assert boards[0] != boards[2] != boards[4]
    assert "Traqueur" in state
