"""Divides a dungeon's worth of gold, valuables and useful things among its rooms."""

from collections.abc import Sequence
from math import ceil

from heartseeker.content.adventures import Hoard, Room
from heartseeker.content.catalogue import Catalogue, standard
from heartseeker.content.dungeons import difficulty
from heartseeker.content.dungeons.tables import Decks, tables
from heartseeker.content.entries import Item
from heartseeker.content.steps import Valuable

_POTION, _GREATER_POTION = "healing potion", "greater healing potion"
_GREATER_FROM_LEVEL = 5
_SUPPLIES = ("torch", "torch", "rations")


class TreasureBudget:
    def __init__(
        self, party: difficulty.Party, decks: Decks, catalogue: Catalogue, valuables: list[str]
    ) -> None:
        """These `valuables` belong to the place, and are used before the common ones."""
        self.party, self.decks, self.catalogue = party, decks, catalogue
        self.valuables = list(valuables)

    def share_out(
        self, shares: dict[int, float], heart: int, rooms: Sequence[Room]
    ) -> dict[int, Hoard]:
        """Gold that the rooms hold already counts toward the whole."""
        whole = self.party.gold_each * self.party.size
        lying = [hoard for room in rooms for hoard in room.loot]
        placed = sum(int(hoard.gp) + sum(each.gp for each in hoard.valuables) for hoard in lying)
        left = max(whole - placed, whole // 3)
        items: dict[int, list[str]] = {room: [] for room in shares}
        items[heart] += self._prize()
        # Healing is of most use before the leader, and where nobody has to search for it.
        early = [room for room in shares if room != heart and rooms[room].monsters] or [heart]
        potion = _GREATER_POTION if self.party.level >= _GREATER_FROM_LEVEL else _POTION
        for number in range(min(12, ceil(self.party.fighters * difficulty.POTIONS_EACH))):
            items[early[number % len(early)]].append(potion)
        items[early[-1]] += _SUPPLIES
        return {
            room: self._hoard(
                round(left * share / sum(shares.values())), items[room], room == heart
            )
            for room, share in shares.items()
        }

    def _hoard(self, worth: int, items: list[str], grand: bool) -> Hoard:
        """Coins are heavy, so most of a large sum comes as something to sell."""
        rows = tables()
        if grand:
            text = self.decks.text("hoard", rows.hoards)
        else:
            text = self.decks.text("cache", rows.caches, 6)
        valuables = []
        if worth > difficulty.GOLD_EACH / 2 or self.decks.chance.random() < 0.4:
            name = (
                self.valuables.pop()
                if self.valuables
                else self.decks.one("valuable", rows.valuables, 3)
            )
            price = max(5, round(worth * self.decks.chance.uniform(0.5, 0.8) / 5) * 5)
            valuables.append(Valuable(name=name, gp=price))
            worth = max(0, worth - price)
        return Hoard(text=text, gp=worth, items=tuple(items), valuables=tuple(valuables))

    def _prize(self) -> list[str]:
        """One thing that no ordinary shop sells. Half the time, a pack may supply it."""
        dearest = self.party.gold_each * 2

        def suits(item: Item) -> bool:
            return item.grade != "basic" and item.gp <= dearest

        rare = [item.key for item in self.catalogue.items.all() if suits(item)]
        from_packs = [key for key in rare if key not in standard().items.known]
        if from_packs and self.decks.chance.random() < 0.5:
            return [self.decks.one("pack item", from_packs)]
        return [self.decks.one("item", rare)] if rare else []
