"""Portraits: shrunk, stored with the campaign, and given an address that lasts."""

import asyncio
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from typing import Concatenate, ParamSpec

from heartseeker.play.services import Services
from heartseeker.play.session import Outcome, Session
from heartseeker.refusal import Refusal
from heartseeker.rules import flow
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Portrait
from heartseeker.store import campaigns
from heartseeker.store.database import Write

P = ParamSpec("P")

MOST_MEGABYTES = 8
MOST_MEGAPIXELS = 40
MOST_MEGAPIXELS_OF = {"WEBP": 13, "JPEG": 25}
"""These take more memory to decode. A JPEG that is not progressive counts at a smaller size."""
PORTRAIT_PIXELS = 256
_ROUGH_PIXELS = 8 * PORTRAIT_PIXELS
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def require_small(size: int) -> None:
    if size > MOST_MEGABYTES * 2**20:
        raise Refusal(f"That file is over {MOST_MEGABYTES} MB. Send a smaller picture.")


async def shrink(services: Services, upload: bytes) -> bytes:
    """An upright PNG without the photo's metadata."""
    return await asyncio.get_running_loop().run_in_executor(
        services.picture_thread, _shrunk, upload
    )


def _shrunk(upload: bytes) -> bytes:
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as image:
            whole = image.size
            image.draft(None, (PORTRAIT_PIXELS, PORTRAIT_PIXELS))  # a JPEG then decodes smaller
            width, height = whole if image.info.get("progressive") else image.size
            most = MOST_MEGAPIXELS_OF.get(image.format or "", MOST_MEGAPIXELS)
            if width * height > most * 10**6:
                raise _too_large(most)
            # Roughly at first, since smoothing and converting each copy the whole picture.
            image.thumbnail((_ROUGH_PIXELS, _ROUGH_PIXELS), Image.Resampling.NEAREST, 1)
            portrait = image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")
            portrait.thumbnail((PORTRAIT_PIXELS, PORTRAIT_PIXELS))
            portrait = ImageOps.exif_transpose(portrait)
    except Image.DecompressionBombError:
        raise _too_large(MOST_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That is no image that I can read. Send a PNG, JPEG, GIF or WebP.") from None
    shrunk = BytesIO()
    portrait.save(shrunk, "PNG", icc_profile=None)
    return shrunk.getvalue()


def _too_large(megapixels: int) -> Refusal:
    return Refusal(f"That picture is over {megapixels} megapixels. Send a smaller one.")


def digest_of(image: bytes) -> str:
    return sha256(image).hexdigest()


async def perform_storing(
    session: Session,
    image: bytes,
    rule: Callable[Concatenate[Game, P], object],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> Outcome:
    """One action, whose commit stores the image too."""
    store_image: Write = [(campaigns.PUT_FILE, (session.cached.id, digest_of(image), image))]
    async with session as game:
        flow.act(game, rule, *args, **kwargs)
        return await session.commit(game, store_image)


async def read_image(session: Session, portrait: Portrait) -> bytes:
    return await campaigns.read_file(session.services.database, session.cached.id, portrait.digest)


async def keep_address(session: Session, image: bytes, address: str) -> None:
    """This is bookkeeping, not an action."""
    digest = digest_of(image)
    async with session as game:
        for portrait in game.campaign.portraits:
            if portrait.digest == digest:
                portrait.url = address
        await session.commit(game, undoable=False)
