"""Where a campaign is played."""

from collections.abc import Container, Mapping

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import clocks, prompts
from heartseeker.rules.events.campaign import (
    ChannelAdded,
    ChannelAlone,
    ChannelRemoved,
    PlayMoved,
    ServerCovered,
)
from heartseeker.rules.game import OUT_OF_SIGHT, Game, organiser_only
from heartseeker.rules.places import move_play
from heartseeker.rules.state.campaign import WHOLE_SERVER

MOST_CHANNELS = 50

Parents = Mapping[int, int]
"""The channel that each thread is in."""


def covers(channels: Container[int], channel: int, parents: Parents) -> bool:
    return any(each in channels for each in (channel, parents.get(channel), WHOLE_SERVER))


@organiser_only
def add_channel(game: Game, channel: int) -> None:
    channels = game.campaign.ledger.channels
    if channel in channels or WHOLE_SERVER in channels:
        raise Refusal("The campaign is played there already. /campaign channels lists where.")
    if len(channels) >= MOST_CHANNELS:
        raise Refusal(f"A campaign can have {MOST_CHANNELS} channels. Remove one first.")
    if channel == WHOLE_SERVER:
        game.tell(ServerCovered(game.world.name))
    else:
        game.tell(ChannelAdded(game.world.name, channel))
    channels.append(channel)


@organiser_only
def remove_channel(game: Game, channel: int, parents: Parents) -> None:
    channels = game.campaign.ledger.channels
    if WHOLE_SERVER in channels:
        raise Refusal("The campaign covers the whole server. Narrow it with “only here” first.")
    if channel not in channels:
        raise Refusal("That is not one of the campaign's channels. /campaign channels lists them.")
    if len(channels) == 1:
        raise Refusal("That is the campaign's only channel. Add another first.")
    _narrow(game, [each for each in channels if each != channel], parents)
    game.tell(ChannelRemoved(game.world.name, channel))


@organiser_only
def keep_only(game: Game, channel: int, parents: Parents) -> None:
    if game.campaign.ledger.channels == [channel]:
        raise Refusal("The campaign is played only there already.")
    _narrow(game, [channel], parents)
    game.tell(ChannelAlone(game.world.name, channel))


@organiser_only
def move_here(game: Game, sources: set[int], gone: set[int], parents: Parents) -> None:
    """Asks again, here and with a fresh clock, whatever is open in the `sources`.

    With none, it takes the one other channel in play, unless that is private.
    """
    ledger, in_play = game.campaign.ledger, game.campaign.channels_in_play
    if not sources:
        sources = {each for each in in_play - {game.channel} if game.is_here(each)}
        if len(in_play - {game.channel}) > min(1, len(sources)):
            raise Refusal(
                "Play goes on in several channels, or in a private one. "
                "Name the one to move in the channel option."
            )
    ledger.channels = [each for each in ledger.channels if each not in gone]
    if not covers(ledger.channels, game.channel, parents):
        add_channel(game, game.channel)
    game.tell(PlayMoved(game.world.name))
    sources = sources & in_play - {game.channel}
    refusals = []
    for source in sorted(sources):
        try:
            _bring(game, source)
        except Refusal as refusal:  # it stays, to be moved to another channel
            refusals.append(refusal)
    if refusals and len(refusals) == len(sources):
        raise refusals[0]


def _bring(game: Game, source: int) -> None:
    if not game.sees(source):
        raise Refusal(OUT_OF_SIGHT)
    moved = game.campaign.only_in({source}).prompts
    move_play(game, source, game.channel)
    for prompt in moved:
        clocks.start_clock(game, prompt)
        prompts.announce(game, prompt)


def _narrow(game: Game, channels: list[int], parents: Parents) -> None:
    if not all(covers(channels, each, parents) for each in game.campaign.channels_in_play):
        raise Refusal(
            "That would leave an open question where nobody can answer it. "
            "Use “move here” first, in the channel where play should go on."
        )
    game.campaign.ledger.channels = channels
