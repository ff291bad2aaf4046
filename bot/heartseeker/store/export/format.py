"""What the writer and the reader of an export agree on."""

from functools import cache

from pydantic import BaseModel, ConfigDict, TypeAdapter

from heartseeker.rules.campaign import Campaign

FORMAT = "heartseeker-campaign"
VERSION = 1


class StoredFile(BaseModel):
    """A pack or a portrait."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    digest: str
    content: bytes


@cache
def campaign_adapter() -> TypeAdapter[Campaign]:
    return TypeAdapter(Campaign)


def files_used(campaign: Campaign) -> set[str]:
    portraits = {hero.portrait.digest for hero in campaign.characters.values() if hero.portrait}
    return portraits | {pack.digest for pack in campaign.world.packs}
