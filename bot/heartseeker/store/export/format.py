"""What the writer and the reader of an export agree on."""

from dataclasses import replace
from functools import cache

from pydantic import BaseModel, ConfigDict, TypeAdapter

from heartseeker.rules.state.campaign import Campaign, Ledger

FORMAT = "heartseeker-campaign"
VERSION = 2
ID_CHECK = 2**53 + 1
"""A tool that holds numbers as floats changes this, as it silently does Discord's ids."""


class StoredFile(BaseModel):
    """A pack or a portrait."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    digest: str
    content: bytes


@cache
def campaign_adapter() -> TypeAdapter[Campaign]:
    return TypeAdapter(Campaign)


def portable(campaign: Campaign) -> Campaign:
    """Without referees, channels and clocks, which belong to wherever it is played."""
    ledger = campaign.ledger
    return replace(campaign, ledger=Ledger([], [], ledger.last_id, ledger.rolled))


def files_used(campaign: Campaign) -> set[str]:
    portraits = {hero.portrait.digest for hero in campaign.characters.values() if hero.portrait}
    return portraits | {pack.digest for pack in campaign.world.packs}
