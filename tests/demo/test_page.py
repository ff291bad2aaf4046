"""One visit at phone width and one at desktop width, because Chromium is slow to start."""

from io import BytesIO

import pytest
from PIL import Image

from heartseeker.demo.server import serve
from tests.support.browser import CHROMIUM, DESKTOP, PHONE, visiting

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")


async def test_a_newcomer_plays_on_a_phone(demo):
    async with serve(demo) as address, visiting(address, PHONE) as visitor:
        page, newest = visitor.page, visitor.messages.last
        await visitor.tap("Play now")
        the_map = newest.locator("img").last
        assert await the_map.evaluate("i => i.decode().then(() => i.naturalWidth)") > 300
        assert await visitor.sees(the_map)
        await visitor.tap("Lead on")
        await visitor.tap("Fight")
        await visitor.tap("Attack")
        assert "Brannoc's sword" in await page.get_by_role("log").inner_text()

        await visitor.type("/par")
        await visitor.tap(page.locator("#suggestions").get_by_text("/party"))
        await page.mouse.move(200, 200)
        await page.mouse.wheel(0, -2000)
        await page.wait_for_function("() => document.querySelector('main').scrollTop < -1000")
        await visitor.tap("Send")
        assert "Ann used /party" in await newest.inner_text()
        assert await visitor.sees(newest)

        await page.reload()
        await visitor.wait()
        assert "Ann used /party" in await newest.inner_text()
        assert await visitor.sees(newest)

        await visitor.send("/dance")
        assert "no such command" in await page.get_by_role("alert").inner_text()
        assert await visitor.box.input_value() == "/dance"

        began = demo.env.now()
        await visitor.tap("Skip a day")
        assert (demo.env.now() - began).days == 1
        assert await page.evaluate("document.documentElement.scrollWidth") == 390


async def test_a_referee_takes_each_seat_at_a_desk(demo):
    picture = BytesIO()
    Image.new("RGB", (64, 64), "teal").save(picture, "PNG")
    async with serve(demo) as address, visiting(address, DESKTOP) as visitor:
        page, newest = visitor.page, visitor.messages.last
        await visitor.tap("Be the referee")

        await visitor.tap(page.get_by_role("navigation").get_by_text("Bob"))
        await visitor.send("/character create class: Wizard bloodline: Elf")
        await visitor.tap(newest.locator("button.style1").first)
        await page.get_by_role("dialog").get_by_role("textbox").fill("Osric")
        await visitor.tap("Submit")
        assert "Osric" in await page.get_by_role("log").inner_text()

        await visitor.send("/shop")
        menu = newest.locator(".menu").first
        before = await newest.inner_text()
        await visitor.tap(menu)
        await visitor.tap(menu.get_by_role("button").first)
        assert await newest.inner_text() != before
        assert await page.locator(".menu[open]").count() == 0

        async with page.expect_file_chooser() as choosing:
            await visitor.tap(page.get_by_label("Attach a file"))
        file = {"name": "my map.png", "mimeType": "image/png", "buffer": picture.getvalue()}
        await (await choosing.value).set_files(file)
        await visitor.send("(( One.\n\nTwo ||lies||. ))")
        post = visitor.messages.filter(has_text="One.")
        assert await post.locator(".text").inner_text() == "(( One.\n\nTwo . ))"
        assert (
            await post.locator("img").evaluate("i => i.decode().then(() => i.naturalWidth)") == 64
        )
        await visitor.tap(post.locator(".spoiler"))
        assert "Two lies." in await post.inner_text()

        await visitor.tap(post.get_by_label("Message menu"))
        await post.get_by_label("Your message").fill("(( One. Three. ))")
        await visitor.tap("Save edit")
        assert "Three. )) (edited)" in await post.inner_text()

        channel = demo.guild.channels["table"]
        link = channel.history()[0].jump_url
        await page.get_by_label("Channel").select_option("side-trip")
        await visitor.send(link)
        await visitor.tap("#table › 💬")
        assert "The Long Road" in await visitor.messages.first.inner_text()
        assert await visitor.sees(visitor.messages.first)
