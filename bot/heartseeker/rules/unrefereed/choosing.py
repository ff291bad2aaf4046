"""The question that is open whenever nothing else is going on: where does the party go next?"""

from collections import Counter

from heartseeker.rules import quests
from heartseeker.rules.adventure.deciding import LONG_WAIT, STAY
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.clocks import start_clock
from heartseeker.rules.events.adventures import ChoiceCarried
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
    _bring_up_to_date(game, prompt, voters, legal)
    if _has_majority(game, prompt):
        carry_out_leader(game, prompt)
        return True
    if has_newcomer:
        prompts.put_to_the_table(game, prompt, unpinged={hero.owner for hero in voters})
    return False


def open_question(game: Game) -> Prompt | None:
    return next((each for each in game.campaign.prompts if isinstance(each.body, NextMove)), None)


def note_tap(game: Game, body: NextMove, hero: Character, choice: Choice) -> None:
    """Tells of a tap that settles nothing yet."""
    prompt = open_question(game)
    assert prompt
    prompt.answers.pop(hero.id, None)  # the answers stay in the order that they were given
    prompt.answers[hero.id] = choice.key
    if not _has_majority(game, prompt):
        game.tell(MoveBacked(hero.who, choice.label))


def carry_out_leader(game: Game, prompt: Prompt) -> None:
    """Of two moves that tie, the one that was proposed first."""
    prompts.withdraw(game, prompt)
    for key, _ in Counter(prompt.answers.values()).most_common(1):
        heroes = game.campaign.characters
        backers = tuple(heroes[h].who for h, chosen in prompt.answers.items() if chosen == key)
        if move := next((each for each in legal_moves(game) if each.key == key), None):
            game.tell(ChoiceCarried(move.label, backers))
            move.carry_out()


def _close_quests_won(game: Game) -> None:
    for quest in quests.open_quests(game):
        if (site := game.campaign.sites.get(quest.site)) and site.won:
            quests.settle(game, quest, "done")


def voters_of(game: Game) -> list[Character]:
    """One character for each player. A captive has a say too, or nobody might have one."""
    living = [hero for hero in at_hand(game) if "dead" not in hero.conditions]
    return sorted({hero.owner: hero for hero in reversed(living)}.values(), key=lambda h: h.id)


def _bring_up_to_date(
    game: Game, prompt: Prompt, voters: list[Character], legal: list[Move]
) -> None:
    assert isinstance(prompt.body, NextMove)
    labels = {move.key: move.label for move in legal}
    prompt.asked = [hero.id for hero in voters]
    prompt.answers = {h: k for h, k in prompt.answers.items() if h in prompt.asked and k in labels}
    prompt.choices = _listed(legal, tuple(prompt.answers.values()))
    leaders = [key for key, _ in Counter(prompt.answers.values()).most_common(1)]
    prompt.default = Choice(leaders[0], labels[leaders[0]]) if leaders else STAY
    if prompt.body.wait != (wait := LONG_WAIT if leaders else 0):
        prompt.body.wait = wait
        start_clock(game, prompt)


def _listed(legal: list[Move], also: tuple[str, ...]) -> list[Choice]:
    keys = {*[move.key for move in legal if move.is_listed][:MOST_MOVES_LISTED], *also}
    return [Choice(move.key, move.label) for move in legal if move.key in keys]


def _has_majority(game: Game, prompt: Prompt) -> bool:
    heroes = game.campaign.characters
    silent = sum(not game.is_away(heroes[each].owner) for each in prompt.missing)
    backers = max(Counter(prompt.answers.values()).values(), default=0)
    return backers * 2 > len(prompt.answers) + silent
