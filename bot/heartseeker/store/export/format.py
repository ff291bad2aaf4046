"""What the writer and the reader of an export agree on."""

from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from heartseeker.refusal import Refusal
from heartseeker.rules.state.campaign import Campaign, Ledger, PackVersion

FORMAT = "heartseeker-campaign"
VERSION = 2
ID_CHECK = 2**53 + 1
"""A tool that holds numbers as floats changes this, as it silently does Discord's ids."""

# The writer keeps to these too, so that whatever is exported can be imported.
MEGABYTE = 1_000_000
MOST_UPLOAD_BYTES = 200 * MEGABYTE
MOST_UNPACKED_BYTES = 1000 * MEGABYTE
MOST_ENTRIES = 1_000_000
MOST_FILES = 2000
MOST_FILE_BYTES = 150 * MEGABYTE
MOST_PACK_BYTES = 64 * MEGABYTE
MOST_VALUE_BYTES = 32 * MEGABYTE
MOST_TOKENS = 2_000_000
"""Names, brackets, numbers and texts in one value: an entry, a file or the campaign."""


class StoredFile(BaseModel):
    """A pack or a portrait."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    digest: str
    content: bytes


def portable(campaign: Campaign) -> Campaign:
    """Without referees, channels and clocks, which belong to wherever it is played."""
    ledger = campaign.ledger
    kept = Ledger([], [], ledger.last_id, ledger.rolled, bookmarks=ledger.bookmarks)
    kept.no_referee = ledger.no_referee
    return replace(campaign, ledger=kept)


def files_used(campaign: Campaign) -> set[str]:
    portraits = {portrait.digest for portrait in campaign.portraits}
    return portraits | {pack.digest for pack in campaign.world.packs}


def require_within(what: str, amount: int, most: int) -> None:
    if amount > most:
        raise Refusal(f"An export holds at most {most:,} {what}, and this campaign has more.")


def require_files_fit(sizes: dict[str, int], packs: list[PackVersion]) -> None:
    """`sizes` are in bytes, by digest."""
    require_within("packs and portraits", max(len(sizes), len(packs)), MOST_FILES)
    require_within("bytes of packs and portraits", sum(sizes.values()), MOST_FILE_BYTES)
    pack_bytes = sum(sizes.get(pack.digest, 0) for pack in packs)
    require_within("bytes of packs", pack_bytes, MOST_PACK_BYTES)
