"""What the table has to be told, and asked again, once earlier state is back."""

from dataclasses import replace

from heartseeker.rules.asking import clocks, prompts
from heartseeker.rules.asking.scenes import keep_posts
from heartseeker.rules.events.campaign import Undone
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import Entry
from heartseeker.rules.state.questions import Prompt


def after_undo(game: Game, undone: list[Entry], prompts_before: list[Prompt]) -> None:
    """A restored prompt gets a new id, so old buttons miss it, and a whole new deadline."""
    campaign = game.campaign
    for entry in undone:
        game.go_to(entry.channel)
        game.tell(Undone(game.actor, entry=entry.number))
    keep_posts(game, prompts_before)
    untouched = {prompt.id for prompt in prompts_before if prompt in campaign.prompts}
    campaign.ledger.clocks = {p: c for p, c in campaign.ledger.clocks.items() if p in untouched}
    for place, prompt in enumerate(campaign.prompts):
        if prompt.id not in untouched:
            campaign.prompts[place] = restored = replace(prompt, id=game.new_id())
            clocks.start_clock(game, restored)
            prompts.announce(game, restored)
    for fight in campaign.fights:
        if any(prompt.id not in untouched for prompt in clocks.fight_prompts(campaign, fight)):
            clocks.mark_attended(campaign, fight)  # the ledger still tells of the undone round
