"""The question that is open whenever nothing else is going on: where does the party go next?"""

from heartseeker.rules import quests
from heartseeker.rules.asking import prompts, proposals
from heartseeker.rules.asking.proposals import LONG_WAIT, STAY
from heartseeker.rules.events.unrefereed import MoveBacked, WhereNext
from heartseeker.rules.game import Game
from heartseeker.rules.places import at_hand
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, NextMove, Prompt
from heartseeker.rules.unrefereed.moves import Move, legal_moves

MOST_MOVES_LISTED = 20


def advance_campaign(game: Game) -> bool:
    """Asks the question, or carries out its answer. Says whether the party has moved."""
    if game.has_referee or game.campaign.activities:
        return False
    prompt = open_question(game)
    if prompt:
        game.go_to(prompt.channel)
    _close_quests_won(game)
    voters = voters_of(game)
    if not voters:
        if prompt:
            prompts.withdraw(game, prompt)
        return False
    legal = legal_moves(game)
    if prompt is None:
        body, choices = NextMove("next move"), _listed(legal, ())
        prompts.ask(
            game, body, WhereNext(), voters, choices, STAY, vote=True, unpinged={game.actor}
        )
        return False
    has_newcomer = any(hero.id not in prompt.asked for hero in voters)
    proposals.drop_void_votes(prompt, voters, {move.key for move in legal})
    prompt.choices = _listed(legal, tuple(prompt.answers.values()))
    proposals.carry_after(game, prompt, proposals.leading(prompt, legal), LONG_WAIT)
    if proposals.has_majority(game, prompt):
        carry_out_leader(game, prompt)
        return True
    if has_newcomer:
        prompts.announce(game, prompt, unpinged={hero.owner for hero in voters})
    return False


def open_question(game: Game) -> Prompt | None:
    return next((each for each in game.campaign.prompts if isinstance(each.body, NextMove)), None)


def note_tap(game: Game, body: NextMove, hero: Character, choice: Choice) -> None:
    """`advance_campaign` then finds out whether it carries."""
    prompt = open_question(game)
    assert prompt
    proposals.vote(prompt, hero, choice)
    game.tell(MoveBacked(hero.who, choice.label))


def carry_out_leader(game: Game, prompt: Prompt) -> None:
    prompts.withdraw(game, prompt)
    if move := proposals.leading(prompt, legal_moves(game)):
        proposals.tell_carried(game, prompt, move)
        move.carry_out()


def _close_quests_won(game: Game) -> None:
    for quest in quests.open_quests(game):
        if (site := game.campaign.sites.get(quest.site)) and site.won:
            quests.settle(game, quest, "done")


def voters_of(game: Game) -> list[Character]:
    """One character for each player. A captive has a say too, or nobody might have one."""
    living = [hero for hero in at_hand(game) if "dead" not in hero.conditions]
    return proposals.one_for_each_player(living)


def _listed(legal: list[Move], also: tuple[str, ...]) -> list[Choice]:
    keys = {*[move.key for move in legal if move.is_listed][:MOST_MOVES_LISTED], *also}
    return [Choice(move.key, move.label) for move in legal if move.key in keys]
