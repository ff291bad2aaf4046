"""A version-1 campaign's state, in today's shape."""

from typing import Any


def upgrade_state(campaign: dict[str, Any], channel: int) -> dict[str, Any]:
    """Takes a whole campaign as an export holds it, and may change it in place.

    `channel` is where the party last reached a settlement or, if it never has, last played.
    A field that was empty may be absent.
    """
    world, ledger = campaign["world"], campaign["ledger"]
    prompts = campaign.get("prompts", [])
    heroes = list(campaign.get("characters", {}).values())

    scene = world.pop("scene", "")
    for prompt in prompts:
        if (body := prompt["body"])["kind"] == "scene":
            body["text"] = prompt["question"].pop("words", "") if body.pop("aside", 0) else scene

    if fight := campaign.pop("fight", None):
        fight["channel"] = channel = _gather(prompts, ("phase", "ruling"), channel)
        fight["characters"] = [hero["id"] for hero in heroes if _is_fighting(hero)]
        campaign["fights"] = [fight]
    if not ledger.pop("attended", True) and fight:
        ledger["unattended"] = [fight["id"]]

    if visit := campaign.pop("visit", None):
        visit["id"] = visit.get("id", 0)
        visit["channel"] = _gather(prompts, ("step", "trading", "offer"), channel)
        visit["characters"] = inside = visit.pop("inside")
        visit["outside"] = [hero["id"] for hero in heroes if hero["id"] not in inside]
        visit["steps"] = [{"step": step} for step in visit["steps"]]
        visit["outcome"] = "lost" if visit.pop("beaten", False) else None
        paid = visit.pop("paid", {})  # it does not say who bought what
        visit["receipts"] = {str(hero): paid for hero in inside if paid}
        campaign["visits"] = [visit]
        if fight:
            fight["started_by"] = visit["id"]
    return campaign


def _gather(prompts: list[Any], kinds: tuple[str, ...], otherwise: int) -> int:
    """Puts one activity's questions in one channel, that of the first, and returns it."""
    own = [prompt for prompt in prompts if prompt["body"]["kind"] in kinds]
    channel: int = own[0]["channel"] if own else otherwise
    for prompt in own:
        prompt["channel"] = channel
    return channel


def _is_fighting(hero: dict[str, Any]) -> bool:
    return any(each.get("stance") for each in [hero, *hero.get("followers", [])])
