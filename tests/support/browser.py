"""Plays `heartseeker demo` in Chromium, at the size of a phone.

with demo(seed=1) as phone:
    phone.run("campaign start", name="The Long Road")
    phone.view_as("Ann")
    phone.tap("Make a character")
    phone.screenshot("creation.png")
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
# In one step, because a late autocomplete for the last option would replace the list.
_ADD_OPTION = """(more, name) => {
    more.click();
    const offered = [...document.querySelectorAll(".command-suggestion-label")];
    offered.find((option) => option.textContent === name).click();
}"""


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


@contextmanager
def demo(seed=0, width=390, height=844):
    with demo_process("--seed", str(seed)) as process, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=2)
        page.goto(process.url)
        yield Phone(page, process)


class Phone:
    def __init__(self, page, process):
        self.page, self.process = page, process
        self._settle()

    @property
    def text(self):
        """The whole channel, as this viewer sees it."""
        return self.page.locator("#channel-message-list").inner_text()

    def view_as(self, name):
        with self._acting():
            self.page.get_by_label("Viewing as").select_option(label=name)

    def run(self, command, /, **options):
        """Types a slash command, its options by name, and sends it."""
        page = self.page
        page.locator("#channel-composer-input").fill(f"/{command}")
        title = page.get_by_text(f"/{command}", exact=True)
        page.locator(".command-entry").filter(has=title).click()
        for name, value in options.items():
            field = page.locator(f'input.command-option-input[data-option="{name}"]')
            if not field.count():
                page.locator(".command-ghost").evaluate(_ADD_OPTION, name)
            field.fill(str(value))
            self._settle()
        with self._acting("run_command"):
            page.locator("#channel-composer").evaluate("form => form.requestSubmit()")

    def tap(self, label):
        """The newest button with this label."""
        with self._acting():
            self._messages().get_by_role("button", name=label, exact=True).last.click()

    def choose(self, placeholder, label):
        """An option of the newest menu with this placeholder."""
        self._messages().get_by_text(placeholder, exact=True).last.click()
        with self._acting():
            self.page.get_by_role("option").get_by_text(label, exact=True).last.click()

    def submit(self, *texts):
        """Fills the open form's fields in order, and sends it."""
        form = self.page.locator("#modal-root")
        for place, text in enumerate(texts):
            form.get_by_role("textbox").nth(place).fill(text)
        with self._acting():
            form.get_by_role("button", name="Submit").click()

    def skip(self, duration):
        print("skip", duration, file=self.process.stdin, flush=True)
        next(line for line in self.process.stdout if "it is now" in line)
        with self._acting():
            self.page.locator("#refresh").click()

    def screenshot(self, path):
        """The end of the channel, without the simulator's toolbar."""
        self.page.locator("#channel-timeline").evaluate("log => log.scrollTo(0, log.scrollHeight)")
        self.page.mouse.move(0, 0)
        self.page.locator("#preview-app").screenshot(path=path)

    def _messages(self):
        return self.page.locator("#channel-message-list")

    @contextmanager
    def _acting(self, kind=""):
        def is_answer(response):
            return "/api/action" in response.url and kind in (response.request.post_data or "")

        with self.page.expect_response(is_answer):
            yield
        self._settle()

    def _settle(self):
        self.page.wait_for_function("() => simcordPreview.ready && !simcordPreview.pendingAction")
