"""The campaign's quest list."""

from collections.abc import Iterable
from typing import Literal

from heartseeker.names import fold, pick_from, tidy_name
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.creatures.health import relieve
from heartseeker.rules.events.steps import (
    BoundByEnlistment,
    ProtectionWon,
    QuestDone,
    QuestFailed,
    QuestOpened,
)
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import private_readers
from heartseeker.rules.state.campaign import Quest
from heartseeker.rules.state.creatures import Character

MOST_TITLE_LENGTH = 100
MOST_OPEN_QUESTS = 100


def open_quests(game: Game) -> list[Quest]:
    return [quest for quest in game.world.quests if quest.status == "open"]


def known_quests(game: Game) -> list[Quest]:
    """The open ones that the actor may know of."""
    own = {hero.id for hero in game.may_act_for()}
    return [quest for quest in open_quests(game) if not quest.known_to or own & set(quest.known_to)]


def quests_known_to_all(game: Game, heroes: list[Character]) -> list[Quest]:
    ids = {hero.id for hero in heroes}
    return [quest for quest in open_quests(game) if not quest.known_to or ids <= {*quest.known_to}]


def free_for_quests(heroes: Iterable[Character]) -> list[Character]:
    return [hero for hero in heroes if "enlisted" not in hero.conditions]


def excuse_enlisted(game: Game, heroes: list[Character]) -> list[Character]:
    """Those who may take a new quest. The table is told who may not."""
    for hero in heroes:
        if "enlisted" in hero.conditions:
            game.tell(BoundByEnlistment(hero.who))
    return free_for_quests(heroes)


def take_on(game: Game, quest: Quest) -> None:
    """A quest that is open already stays one quest, with whatever either of them promises."""
    quest.known_to = private_readers(game) or []
    if same := _open_quest_titled(game, quest.title):
        same.protects_in = same.protects_in or quest.protects_in
        if same.known_to:
            same.known_to = quest.known_to and sorted({*same.known_to, *quest.known_to})
            game.tell(QuestOpened(same.title))
    else:
        game.world.quests.append(quest)
        game.tell(QuestOpened(quest.title))


@referee_only
def add_quest(game: Game, title: str) -> None:
    title = tidy_name(title, "quest's title", MOST_TITLE_LENGTH)
    if (same := _open_quest_titled(game, title)) and not same.known_to:
        raise Refusal(f"{quoted(title)} is an open quest already. /party lists them.")
    if len(open_quests(game)) >= MOST_OPEN_QUESTS:
        raise Refusal(f"{MOST_OPEN_QUESTS} quests are open, which is the limit. Close one first.")
    if game.party and not free_for_quests(game.party):
        raise Refusal(
            "Everyone is enlisted, and takes no new quest before a pitched battle. "
            "Record one, or discharge them, by ending that mark with /referee condition."
        )
    take_on(game, Quest(title))
    excuse_enlisted(game, game.party)


@referee_only
def close_quest(game: Game, title: str, status: Literal["done", "failed"]) -> None:
    if not (quests := open_quests(game)):
        raise Refusal("No quest is open. Add one with /referee quest first.")
    quest = pick_from(title, [(quest.title, quest) for quest in quests], "open quest")
    settle(game, quest, status)


def settle(game: Game, quest: Quest, status: Literal["done", "failed"]) -> None:
    quest.status = status
    game.tell(QuestDone(quest.title) if status == "done" else QuestFailed(quest.title))
    for hero in game.campaign.characters.values():
        relieve(game, hero, "royal favour")
    place = quest.protects_in
    if status == "done" and place and place not in game.world.protected_in:
        game.world.protected_in.append(place)
        game.tell(ProtectionWon(game.catalogue.settlements[place].name))


def _open_quest_titled(game: Game, title: str) -> Quest | None:
    return next((quest for quest in open_quests(game) if fold(quest.title) == fold(title)), None)
