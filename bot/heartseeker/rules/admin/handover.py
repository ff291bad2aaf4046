"""An imported campaign takes the place of the one in play, or gives it back."""

from copy import deepcopy

from heartseeker.rules.asking import prompts
from heartseeker.rules.events.campaign import Imported, ImportUndone
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import Campaign


def after_import(game: Game, replaced: Campaign) -> None:
    game.tell(Imported(game.actor, game.world.name, replaced.world.name))
    _put_in_place_of(game, replaced)


def after_undoing_import(game: Game, imported: Campaign) -> None:
    game.tell(ImportUndone(game.actor, game.world.name))
    _put_in_place_of(game, imported)


def _put_in_place_of(game: Game, former: Campaign) -> None:
    """Referees and channels stay as they are. Open questions are put again where they were."""
    ledger, theirs = game.campaign.ledger, deepcopy(former.ledger)
    ledger.referees, ledger.channels = theirs.referees, theirs.channels
    ledger.story_channels = theirs.story_channels
    ledger.downtime, ledger.clocks, ledger.unattended = theirs.downtime, {}, []
    for prompt in game.campaign.prompts:
        prompts.announce(game, prompt)
