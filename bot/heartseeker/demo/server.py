"""Serves the page on loopback, and does what its forms ask."""

import mimetypes
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import simcord
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE

from heartseeker.demo.drawing import draw
from heartseeker.demo.openings import OPENINGS, play_opening
from heartseeker.demo.seat import Seat, Upload
from heartseeker.demo.simulation import Simulation
from heartseeker.demo.suggestions import suggest
from heartseeker.refusal import Refusal

_SIMULATION = web.AppKey("simulation", Simulation)
_STATIC = Path(__file__).with_name("static")
_FONTS = Path(simcord.__file__).with_name("preview") / "static" / "fonts"
_LARGEST_UPLOAD = 10 * 2**20  # as in Discord
_DAY = 24 * 60 * 60
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@asynccontextmanager
async def serve(simulation: Simulation, port: int = 0) -> AsyncIterator[str]:
    """Gives the page's address."""
    app = web.Application(middlewares=[_only_our_page], client_max_size=_LARGEST_UPLOAD)
    app[_SIMULATION] = simulation
    app.router.add_get("/", _page)
    app.router.add_get("/attachments/{path:.+}", _attachment)
    app.router.add_static("/static", _STATIC)
    app.router.add_static("/fonts", _FONTS)
    app.router.add_post("/{action}", _answer)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError as error:
            raise Refusal(f"The demo could not open its page: {error.strerror}") from None
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


@web.middleware
async def _only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site could post a form here, or point a name of its own at this address."""
    by_our_name = request.host.partition(":")[0] in ("127.0.0.1", "localhost")
    from_our_page = request.headers.get("Origin") == f"http://{request.host}"
    if not by_our_name or (request.method == "POST" and not from_our_page):
        raise web.HTTPForbidden(text="Only the demo's own page can use the demo.")
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")


async def _attachment(request: web.Request) -> web.Response:
    body = request.app[_SIMULATION].env.backend.cdn.get(CDN_BASE + request.path)
    if body is None:
        raise web.HTTPNotFound
    # Only as a picture or a download, so that an uploaded page or script never runs.
    kind = mimetypes.guess_type(request.path)[0] or ""
    return web.Response(
        body=body,
        content_type=kind if kind.startswith("image/") else "application/octet-stream",
        headers={"Content-Disposition": "attachment"},
    )


class _Posted:
    """A form's fields. Each may have several values, and an empty file box has none."""

    def __init__(self) -> None:
        self.texts: dict[str, list[str]] = defaultdict(list)
        self.files: dict[str, list[Upload]] = defaultdict(list)

    def __getitem__(self, name: str) -> str:
        return "".join(self.texts[name][:1])

    @classmethod
    async def read(cls, request: web.Request) -> "_Posted":
        posted = cls()
        for name, value in (await request.post()).items():
            if isinstance(value, web.FileField):
                with value.file:
                    posted.files[name].append((value.filename, value.file.read()))
            elif isinstance(value, str):
                posted.texts[name].append(value.replace("\r\n", "\n"))
        return posted


async def _answer(request: web.Request) -> web.Response:
    simulation, action = request.app[_SIMULATION], request.match_info["action"]
    try:
        posted = await _Posted.read(request)
    except web.HTTPRequestEntityTooLarge:
        return web.json_response({"error": "A file can be at most 10 MB."})
    async with simulation.lock:
        name = request.query.get("seat", "")
        name = name if name in simulation.members else "Referee"
        seat = Seat(simulation, name, request.query.get("channel", ""))
        try:
            if action == "suggest":
                offers = await suggest(seat, posted["line"])
                return web.json_response({"suggestions": [each._asdict() for each in offers]})
            return web.json_response({"view": draw(await _act(seat, action, posted))})
        except (Refusal, simcord.SetupError, simcord.BackendError) as error:
            return web.json_response({"view": draw(seat), "error": str(error)})


async def _act(seat: Seat, action: str, posted: _Posted) -> Seat:
    """Gives the seat to show next."""
    message = int(posted["message"]) if posted["message"].isdecimal() else 0
    match action:
        case "open" if opening := OPENINGS.get(posted["opening"]):
            if seat.simulation.is_empty:
                await play_opening(seat.simulation, opening)
            return Seat(seat.simulation, opening.seat)
        case "skip":
            await seat.simulation.env.advance_time(_DAY)
        case "send":
            await seat.send(posted["line"], next(iter(posted.files["file"]), None))
        case "tap":
            await seat.tap(message, posted["button"])
        case "choose":
            await seat.choose(message, posted["menu"], posted.texts["value"])
        case "submit":
            await seat.submit({**posted.texts, **posted.files})
        case "cancel":
            seat.close_form()
        case "run_on_message":
            await seat.run_on_message(message, posted["command"])
        case "edit":
            await seat.edit(message, posted["text"])
        case "delete":
            await seat.delete(message)
        case "look":
            pass
        case _:
            raise web.HTTPNotFound
    return seat
