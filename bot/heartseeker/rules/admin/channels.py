"""Where a campaign is played."""

from collections.abc import Container, Mapping

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import clocks, prompts
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.campaign import WHOLE_SERVER

MOST_CHANNELS = 50

Parents = Mapping[int, int]
"""The channel that each thread is in."""


def covers(channels: Container[int], channel: int, parents: Parents) -> bool:
    return any(each in channels for each in (channel, parents.get(channel), WHOLE_SERVER))


@referee_only
def add_channel(game: Game, channel: int) -> None:
    channels = game.campaign.ledger.channels
    if channel in channels or WHOLE_SERVER in channels:
        raise Refusal("The campaign is played there already. /campaign channels lists where.")
    if len(channels) >= MOST_CHANNELS:
        raise Refusal(f"A campaign can have {MOST_CHANNELS} channels. Remove one first.")
    if channel == WHOLE_SERVER:
        game.tell("server_covered", thing=game.world.name)
    else:
        game.tell("channel_added", thing=game.world.name, number=channel)
    channels.append(channel)


@referee_only
def remove_channel(game: Game, channel: int, parents: Parents) -> None:
    channels = game.campaign.ledger.channels
    if WHOLE_SERVER in channels:
        raise Refusal("The campaign covers the whole server. Narrow it with “only here” first.")
    if channel not in channels:
        raise Refusal("That is not one of the campaign's channels. /campaign channels lists them.")
    if len(channels) == 1:
        raise Refusal("That is the campaign's only channel. Add another first.")
    _narrow(game, [each for each in channels if each != channel], parents)
    game.tell("channel_removed", thing=game.world.name, number=channel)


@referee_only
def keep_only(game: Game, channel: int, parents: Parents) -> None:
    if game.campaign.ledger.channels == [channel]:
        raise Refusal("The campaign is played only there already.")
    _narrow(game, [channel], parents)
    game.tell("channel_alone", thing=game.world.name, number=channel)


@referee_only
def move_here(game: Game, sources: set[int], gone: set[int], parents: Parents) -> None:
    """Asks again, here and with a fresh clock, whatever is open in the `sources`.

    With none, it takes the one other channel that has questions. Of several, one may be private.
    """
    ledger = game.campaign.ledger
    if not sources:
        sources = {prompt.channel for prompt in game.campaign.prompts} - {game.channel}
        if len(sources) > 1:
            raise Refusal("Questions are open in several channels. Name one in the channel option.")
    ledger.channels = [each for each in ledger.channels if each not in gone]
    if not covers(ledger.channels, game.channel, parents):
        add_channel(game, game.channel)
    game.tell("play_moved", thing=game.world.name)
    for prompt in game.campaign.prompts:
        if prompt.channel in sources and prompt.channel != game.channel:
            prompt.channel = game.channel
            clocks.start_clock(game, prompt)
            prompts.put_to_the_table(game, prompt)


def _narrow(game: Game, channels: list[int], parents: Parents) -> None:
    if not all(covers(channels, prompt.channel, parents) for prompt in game.campaign.prompts):
        raise Refusal(
            "That would leave an open question where nobody can answer it. "
            "Use “move here” first, in the channel where play should go on."
        )
    game.campaign.ledger.channels = channels
