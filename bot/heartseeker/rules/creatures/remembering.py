"""The monsters that a campaign's referees typed, kept for their fights and for later ones."""

from collections.abc import Collection

from heartseeker.content.entries import MonsterKind
from heartseeker.names import HINT_MARK
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Monster
from heartseeker.rules.state.nested_values import values_in

MOST_REMEMBERED = 200


def remembered(game: Game) -> dict[str, MonsterKind]:
    """The latest of each name. `troll hd7` does not change what `troll` means."""
    latest = {kind.key: kind for kind in game.campaign.typed_monsters.values()}
    return {key: kind for key, kind in latest.items() if key not in game.catalogue.monsters.offered}


def keep(game: Game, kind: MonsterKind, needed: Collection[str] = ()) -> str:
    """Gives the key for `Monster.kind`. No name can hold `HINT_MARK`, so keys never clash."""
    if game.catalogue.monsters.known.get(kind.key) is kind:
        return kind.key
    typed = game.campaign.typed_monsters
    key = next((key for key, each in typed.items() if each == kind), None)
    if key is None and game.catalogue.monsters.known.get(kind.key) == kind:
        return kind.key
    key = key or f"{kind.key}{HINT_MARK}{game.new_id()}"
    typed.pop(key, None)
    typed[key] = kind
    if len(typed) > MOST_REMEMBERED:
        _forget_the_oldest(game, needed)
    return key


def _forget_the_oldest(game: Game, needed: Collection[str]) -> None:
    campaign = game.campaign
    holders = [campaign.characters, campaign.activities, campaign.sites]
    in_use = {each.kind for each in values_in(holders) if isinstance(each, Monster)}
    for key in list(campaign.typed_monsters)[:-MOST_REMEMBERED]:
        if key not in in_use and key not in needed:
            del campaign.typed_monsters[key]
