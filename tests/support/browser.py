"""Runs `heartseeker demo`, and plays its page in Chromium with real taps and keys."""

import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager

from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@contextmanager
def demo_process(*arguments, stdin=subprocess.PIPE):
    """A running demo, with its address as `url`."""
    with subprocess.Popen(
        [sys.executable, "-m", "heartseeker", "demo", "--no-browser", *arguments],
        stdin=stdin,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    ) as process:
        try:
            process.url = process.stdout.readline().rpartition(" ")[2].strip()
            yield process
        finally:
            process.terminate()
            process.wait(30)


@asynccontextmanager
async def visiting(address, device):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        visitor = Visitor(await browser.new_page(**device), device.get("has_touch", False))
        visitor.page.set_default_timeout(15_000)
        await visitor.page.goto(address)
        await visitor.wait()
        yield visitor
        await browser.close()


class Visitor:
    def __init__(self, page, has_touch):
        self.page = page
        self.box = page.get_by_label("Message", exact=True)
        self.messages = page.locator("article")
        self._press = page.touchscreen.tap if has_touch else page.mouse.click

    async def wait(self):
        await self.page.wait_for_selector("body[aria-busy=false]")

    async def tap(self, target):
        """An element, or the last thing with this text. It must be on the screen, unscrolled."""
        if isinstance(target, str):
            target = self.page.get_by_text(target, exact=True).locator("visible=true").last
        assert await self.sees(target), f"{target} is off the screen or covered"
        box = await target.bounding_box()
        await self._press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await self.wait()

    async def sees(self, element):
        return await element.evaluate("""element => {
            const box = element.getBoundingClientRect();
            const middle = [box.x + box.width / 2, box.y + box.height / 2];
            return element.contains(document.elementFromPoint(...middle));
        }""")

    async def type(self, text):
        await self.box.fill(text)
        await self.wait()

    async def send(self, text):
        await self.type(text)
        await self.tap("Send")
