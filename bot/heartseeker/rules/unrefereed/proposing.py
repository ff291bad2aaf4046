"""Commands that move the party. With no referee, each counts as one player's vote."""

from heartseeker.content.adventures import Dungeon
from heartseeker.names import bare
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure import starting
from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.game import Game
from heartseeker.rules.places import find_activity
from heartseeker.rules.state.questions import Choice, NextMove, Trading
from heartseeker.rules.unrefereed import moves
from heartseeker.rules.unrefereed.choosing import note_tap, open_question, voters_of
from heartseeker.rules.visit import course
from heartseeker.rules.visit.arriving import begin_visit, travellers
from heartseeker.rules.visit.staying import DONE


def start_adventure(game: Game, name: str, level: int | None = None, afresh: bool = False) -> None:
    if game.has_referee:
        starting.start(game, name, level, afresh)
    elif bare(name) != starting.RANDOM:
        _propose(game, moves.key_of_written(starting.named(game, name, level), afresh=afresh))
    elif level is None:
        _propose(game, moves.NEW_DUNGEON)
    else:
        _propose(game, moves.key_of_level(starting.level_for(game.party, level)))


def start_file(game: Game, dungeon: Dungeon, afresh: bool) -> None:
    """The campaign keeps a proposed dungeon from now, so that the others can agree to it later."""
    if game.has_referee:
        starting.start_in(game, dungeon, afresh)
        return
    starting.require_party(game)
    starting.site_of(game, dungeon, afresh)
    _propose(game, moves.key_of_written(dungeon))


def visit(game: Game, settlement: str | None, event: str | None, name: str = "") -> None:
    if game.has_referee:
        begin_visit(game, settlement, event, name)
    elif settlement or event or name:
        raise Refusal("In this campaign, the dice pick the settlement. Leave those options out.")
    else:
        _propose(game, moves.TOWN)


def go_to_town(game: Game, site: int) -> None:
    if game.has_referee:
        starting.go_to_town(game, site)
    else:
        _propose(game, moves.TOWN)


def leave_settlement(game: Game) -> None:
    here = find_activity(game, game.campaign.visits, "visit")
    if game.has_referee:
        course.leave(game)
        return
    if here is None:
        raise Refusal("The party is not in a settlement. /status shows where it is.")
    game.enter(here.channel)
    trading = prompts.find(game, Trading)
    if trading is None:
        raise Refusal("The party leaves once this is played out. /status shows what it waits for.")
    answers.answer(game, trading.id, DONE.key, answers.EVERYONE)


def _propose(game: Game, key: str) -> None:
    """It may name a move that the question does not list."""
    hero, prompt = game.character(), open_question(game)
    if prompt is None:
        travellers(game)  # it says what the party is busy with
        raise Refusal("The party cannot set out just now. /status shows what it waits for.")
    game.enter(prompt.channel)
    assert isinstance(prompt.body, NextMove)
    voice = next((each for each in voters_of(game) if each.owner == hero.owner), None)
    if voice is None:
        raise Refusal(f"{hero.name} is out of play. Make another with /character create.")
    move = next((each for each in moves.legal_moves(game) if each.key == key), None)
    if move is None:
        raise Refusal("Nobody is able to set out. Go to town first, with /settlement visit.")
    note_tap(game, prompt.body, voice, Choice(move.key, move.label))
