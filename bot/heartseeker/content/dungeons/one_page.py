"""An adventure from a One Page Dungeon file: its own map, story and notes, stocked for a party."""

import re

from pydantic import ValidationError

from heartseeker.content.adventures import Dungeon, Goal, Hoard, Room
from heartseeker.content.catalogue import Catalogue
from heartseeker.content.dungeons import difficulty
from heartseeker.content.dungeons.bands import Inhabitants, invented
from heartseeker.content.dungeons.checks import require_playable
from heartseeker.content.dungeons.difficulty import party_of
from heartseeker.content.dungeons.generator import shape_of
from heartseeker.content.dungeons.one_page_files.format import WHAT, parse
from heartseeker.content.dungeons.one_page_files.notes import place_notes, shortened
from heartseeker.content.dungeons.one_page_files.plan import plan_of
from heartseeker.content.dungeons.stocking import Stock
from heartseeker.content.dungeons.tables import Decks, Described, tables
from heartseeker.content.packs.problems import explain, refuse
from heartseeker.content.packs.reading import MOST_BYTES as MOST_BYTES
from heartseeker.content.steps import Valuable
from heartseeker.dice.rolling import Dice
from heartseeker.plurals import singular
from heartseeker.refusal import Refusal

CREDIT = "The map and story are from Oleg Dolya's One Page Dungeon generator."

_CREATURE = r"([a-z][a-z' -]{1,30}?)"
_LAIR = re.compile(rf"\ban? {_CREATURE} has made its (?:home|lair)")
_GANG = re.compile(rf"\b(?:gang|band|pack|tribe|party) of {_CREATURE}(?= re| has| have|[,.])")
_PESTS = re.compile(rf"\b(?:infested|overrun) (?:by|with) {_CREATURE}(?=[,.])")
_RELIC = re.compile(r"([A-Z][\w'-]+), a legendary ([a-z ]+),|a legendary ([a-z ]+) ([A-Z][\w'-]+)")
_GANGS_BEHAVE_LIKE = "robbers"


def read_one_page(
    content: bytes, catalogue: Catalogue, dice: Dice, level: int, party_size: int
) -> Dungeon:
    """Laid out, and ready to play."""
    page, party, decks = parse(content), party_of(level, party_size), Decks(dice, None)
    try:
        plan = plan_of(page)
        ends = {plan.heart: tables().innermost, 0: tables().ways_in}
        rooms = [_described(room, ends.get(n), decks) for n, room in enumerate(plan.rooms)]
        empty = Dungeon(name=shortened(page.title) or "A Nameless Dungeon", room=tuple(rooms))
        inhabitants = _inhabitants(page.story, decks, catalogue)
        stock = Stock(empty, plan.heart, inhabitants, party, decks, catalogue)
        _set_goal(stock, page.story)
        mimic = stock.chooser.single(invented("Mimic", catalogue), difficulty.WANDERING_FIGHT)
        stock.words["mimic"] = mimic.line
        place_notes(stock, plan.notes)
        stock.fill()
        dungeon = stock.finish(text=page.story, credit=CREDIT)
    except ValidationError as invalid:  # such as a room with thousands of columns
        refuse(list(explain(invalid, in_a_pack=False)), {}, WHAT)
    require_playable(dungeon, catalogue)
    return dungeon


def _described(room: Room, own: tuple[Described, ...] | None, decks: Decks) -> Room:
    """Its text speaks of no dome, pillars or water that the map does not show."""
    if room.corridor:
        return room
    shape = (room.round, bool(room.columns), bool(room.water))

    def draw(wanted: tuple[bool, ...]) -> Described | None:
        return decks.draw(f"room {wanted}", [r for r in tables().rooms if shape_of(r[1]) == wanted])

    if found := (own and decks.chance.choice(own)) or draw(shape) or draw((False, False, False)):
        return room.model_copy(update={"name": f"The {found[0]}", "text": found[1]})
    return room


def _inhabitants(story: str, decks: Decks, catalogue: Catalogue) -> Inhabitants:
    """Whatever the story says lives here does, at a strength that the party can face."""
    everybody = tables().dwellers
    crowd = _GANG.search(story) or _PESTS.search(story)
    pest = singular(crowd[1]) if crowd else ""
    named = next((each for each in everybody if pest in each.words), None)
    if crowd and not named and crowd.re is _GANG:
        named = next(each for each in everybody if each.name == _GANGS_BEHAVE_LIKE)
    inhabitants = Inhabitants.of(named or decks.one("dwellers", everybody), catalogue)
    try:
        if crowd and crowd.re is _GANG:
            inhabitants.folk = invented(pest.title(), catalogue)
            inhabitants.leaders = invented(f"{pest.title()} Chief", catalogue)
        elif crowd and not named:
            unseen = inhabitants.dwellers.model_copy(update={"signs": (), "clues": ()})
            beasts = invented(pest.title(), catalogue, overgrown=True)
            inhabitants = Inhabitants(
                unseen, [], beasts, invented(f"Great {pest.title()}", catalogue)
            )
        if lair := _LAIR.search(story):
            inhabitants.leaders = invented(lair[1].title(), catalogue)
    except Refusal:  # its name cannot be a monster's, so the usual dwellers stand in
        pass
    return inhabitants


def _set_goal(stock: Stock, story: str) -> None:
    leader = stock.words["leader"] = f"the {stock.words['kind']}"
    scene = stock.decks.text("lair", tables().lairs)
    terms = "“There's nothing here worth dying for. Give us until dark, and we'll be gone.”"
    stock.add_leader(scene, says=terms if _GANG.search(story) else "")
    aim, ending = f"Rid the place of {leader}", "The place falls quiet, and feels larger for it."
    if relic := _RELIC.search(story):
        name, thing = relic[1] or relic[4], relic[2] or relic[3]
        aim = shortened(f"Find {name}, the legendary {thing}", 200)
        ending = shortened(f"There lies {name}, smaller than in the stories, and real.", 200)
        prize = Valuable(name=shortened(f"{name}, the legendary {thing}"), gp=stock.party.gold_each)
        stock.add(stock.heart, loot=Hoard(valuables=(prize,)))
    stock.goal = Goal(aim=aim, room=str(stock.heart), text=ending)
