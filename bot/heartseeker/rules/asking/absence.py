"""Being away: nothing waits for you, and nothing pings you."""

from heartseeker.refusal import Refusal
from heartseeker.rules.asking.clocks import waiting_people
from heartseeker.rules.bookmarks import TIME_TO_CATCH_UP, is_play
from heartseeker.rules.events.asking import ActedFor, BackAlready, CameBack, LeftTheServer, WentAway
from heartseeker.rules.events.base import Trait
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.campaign import HOUR
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import TABLE
from heartseeker.rules.state.questions import Phase, Prompt

MOST_DAYS_AWAY = 366


def go_away(game: Game, until: float | None, character: Naming = None) -> None:
    user = _person(game, character)
    if until and until > game.now + MOST_DAYS_AWAY * 24 * HOUR:
        raise Refusal("That is more than a year off. Leave the date out to be away until you say.")
    game.world.away[user] = until
    unaware = () if user == game.actor else (user,)
    game.tell(WentAway(user, until=int(until or 0), pings=unaware))


def stop_waiting_for(game: Game, character_id: int) -> None:
    hero = game.character(character_id)
    if game.is_away(hero.owner):
        raise Refusal(f"{hero.name}'s player is marked as away already.")
    go_away(game, None, hero.id)


def lone_straggler(game: Game, prompt: Prompt) -> Character | None:
    """A character of the one person who has kept the others waiting, if there is just one."""
    asked = [game.campaign.characters[each] for each in prompt.asked]
    if asked and isinstance(prompt.body, Phase):  # a phase asks only those who have yet to act
        asked = game.in_play(game.fight.characters) if game.fight else []
    late = waiting_people(game, prompt)
    if len(late) != 1 or len({hero.owner for hero in asked}) < 2:
        return None
    return next(hero for hero in asked if hero.owner in late and hero.id in prompt.missing)


def come_back(game: Game, character: Naming = None) -> None:
    user = _person(game, character)
    if user not in game.world.away:
        who = "You are" if user == game.actor else "That player is"
        raise Refusal(f"{who} not marked as away. /status shows what is waiting.")
    del game.world.away[user]
    game.tell(CameBack(user))


def leave_or_return(game: Game, character: Naming = None) -> None:
    """An absence that has ended stays on record, so that coming back is never taken for leaving."""
    user = game.character(character).owner if character else game.actor
    _forget_old_absence(game)
    if game.is_away(user):
        come_back(game, character)
    elif user == game.actor and user in game.world.away:
        del game.world.away[user]
        game.tell(BackAlready(user))
    else:
        go_away(game, None, character)


def end_by_playing(game: Game) -> None:
    """Leaving standing orders, or anything else that is not play, keeps them away."""
    if game.actor not in game.world.away:
        return
    if not game.is_away(game.actor):
        if any(is_play(each.events) for each in game.told.values()):
            _forget_old_absence(game)
        return
    told = (event for each in game.told.values() for event in TABLE.sees(each.events))
    if any(not (event.has(Trait.NOT_PLAY) or isinstance(event, ActedFor)) for event in told):
        game.world.away[game.actor] = game.now
        game.tell(CameBack(game.actor))


def _forget_old_absence(game: Game) -> None:
    """Somebody who played again a day ago or more has no need to say that they are back."""
    ended, mark = game.world.away.get(game.actor), game.campaign.ledger.bookmarks.get(game.actor)
    if ended and mark and ended <= mark.returned_at <= game.now - TIME_TO_CATCH_UP:
        del game.world.away[game.actor]


def excuse_leavers(game: Game, gone: set[int]) -> None:
    """Somebody who has left the server is away, until they come back and play."""
    for prompt in game.campaign.prompts:
        for user in gone.intersection(waiting_people(game, prompt)):
            game.world.away[user] = None
            game.go_to(prompt.channel)
            game.tell(LeftTheServer(user))


def _person(game: Game, character: Naming) -> int:
    if game.is_referee and not character:
        return game.actor
    hero = game.character(character)
    game.act_for(hero, stay_here=True)
    return hero.owner
