"""A character leaves the campaign."""

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.characters.creation import scores_of
from heartseeker.rules.creatures.inventory import count_gear
from heartseeker.rules.events.characters import Retired, RetiredWith
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Call, Decision, NextMove, Plan, Prompt, Scene


def about_to_retire(game: Game, character: Naming = None) -> Character:
    hero = game.acting(character)
    if hero.stance:
        raise Refusal("Nobody can retire during a fight. Try again when it is over.")
    return hero


def retire(game: Game, character: Naming = None) -> None:
    """The sheet goes, so its essentials go into the journal."""
    hero = about_to_retire(game, character)
    game.tell(
        Retired(
            hero.who,
            hero.level,
            game.catalogue.bloodlines[hero.bloodline].name,
            game.class_of(hero).name,
            scores=scores_of(hero),
            hp=hero.max_hp,
            xp=hero.xp,
            purse=hero.purse,
        )
    )
    if taken := count_gear(game, hero) + tuple(Counted(each.name) for each in hero.followers):
        game.tell(RetiredWith(hero.who, taken))
    remove_character(game, hero)


def remove_character(game: Game, hero: Character) -> None:
    """Leaves nothing that points at them. A question put to them alone takes its default."""
    campaign = game.campaign
    del campaign.characters[hero.id]
    game.world.playing = {user: c for user, c in game.world.playing.items() if c != hero.id}
    for activity in campaign.activities:
        activity.characters = [each for each in activity.characters if each != hero.id]
    for visit in campaign.visits:
        for ids in (visit.outside, visit.done_trading, visit.gambled, visit.sold_exotic):
            ids[:] = [each for each in ids if each != hero.id]
        visit.discounts.pop(hero.id, None)
    for prompt in list(campaign.prompts):
        if isinstance(prompt.body, Scene):
            prompt.body.messages.pop(hero.id, None)
        elif isinstance(prompt.body, Plan) and prompt.body.character == hero.id:
            prompts.withdraw(game, prompt)
    asking = [prompt for prompt in campaign.prompts if hero.id in prompt.asked]
    for prompt in asking:
        _remove_from_prompt(game, prompt, hero)
    told_in = game.channel
    for prompt in asking:
        if prompt.asked or not campaign.prompt(prompt.id):
            continue
        if isinstance(prompt.body, Decision | NextMove):  # nobody is left to go anywhere
            prompts.withdraw(game, prompt)
        else:
            answers.close(game, prompt, prompt.default)
    game.go_to(told_in)


def _remove_from_prompt(game: Game, prompt: Prompt, hero: Character) -> None:
    prompt.asked.remove(hero.id)
    answer = prompt.answers.pop(hero.id, None)
    prompt.choices = [choice for choice in prompt.choices if choice.on_behalf != hero.id]
    if isinstance(prompt.body, Call) and hero.id in prompt.body.passed:
        prompt.body.passed.remove(hero.id)
    # A vote belongs to the person, so it passes to another of their characters.
    heir = next((other for other in game.party if other.owner == hero.owner), None)
    if prompt.is_vote and heir and heir.id not in prompt.asked:
        prompt.asked.append(heir.id)
        if answer:
            prompt.answers[heir.id] = answer
