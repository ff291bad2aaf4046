from io import BytesIO

from aiohttp import ClientSession

from heartseeker.demo.seat import Seat
from heartseeker.demo.server import serve


async def test_only_its_own_page_can_drive_the_demo(demo):
    async with serve(demo) as address, ClientSession(address) as client:
        assert address.startswith("http://127.0.0.1:")
        for headers in [
            {},
            {"Origin": "null"},
            {"Origin": "https://example.org"},
            {"Origin": "http://example.org", "Host": "example.org"},
        ]:
            assert (await client.post("/send", data={"line": "hi"}, headers=headers)).status == 403
        assert demo.is_empty
        assert (await client.get("/", headers={"Host": "example.org"})).status == 403

        ours = {"Origin": address.rstrip("/")}
        answer = await client.post("/send", data={"line": "hi"}, headers=ours)
        assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
        assert not demo.is_empty


async def test_an_uploaded_page_is_only_a_download_and_a_huge_file_is_refused(demo):
    seat = Seat(demo, "Ann")
    await seat.send("", ("page.html", b"<p>Hello"))
    path = "/" + seat.messages[0].attachments[0]["url"].split("/", 3)[3]
    async with serve(demo) as address, ClientSession(address) as client:
        download = await client.get(path)
        assert await download.read() == b"<p>Hello"
        assert download.content_type == "application/octet-stream"

        huge = {"file": BytesIO(bytes(11 * 2**20))}
        answer = await client.post("/send", data=huge, headers={"Origin": address.rstrip("/")})
        assert await answer.json() == {"error": "A file can be at most 10 MB."}
