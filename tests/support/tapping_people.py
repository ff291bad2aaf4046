"""People who type no command. They use only the buttons, menus and forms in front of them."""

import re

from discord import ComponentType
from simcord import ResponseMessage
from simcord.components import walk_components

from heartseeker.rules.state.creatures import SETBACKS
from heartseeker.rules.state.questions import Scene

MOST_GOES = 400
_NEWEST = 6
_DEPTH = 7
# Each of these would end play without playing it out, or begin something else.
_SHORT_CUTS = re.compile("undo|end fight|scene|write|mark away|delete|retire|[a-z ]*adventure")


class TappingPeople:
    """They choose at random, with a liking for the highlighted button."""

    def __init__(self, server, rng):
        self.server, self.rng = server, rng
        self.people = [server.referee, server.ann, server.bob, server.cat]

    @property
    def messages(self):
        return self.server.env.backend.messages[self.server.channel.id]

    async def play_to_the_end(self):
        """Until nothing is going on, and each player has a character who can play."""
        for _ in range(MOST_GOES):
            campaign = await self.server.campaign()
            if not (awaited := self._awaited(campaign)):
                return
            await self._have_a_go(*self.rng.choice(awaited))
        raise AssertionError(f"It is still not over, and waits for {awaited}")

    def _awaited(self, campaign):
        """Each person whom play waits for, with a pattern for the taps that would take it on."""
        heroes, referee = campaign.characters, self.server.referee
        players = {each.id: each for each in self.people}
        if asking := [each for each in campaign.prompts if not isinstance(each.body, Scene)]:
            return [
                (who, rf"[^:]+:\d+:{prompt.id}\b")
                for prompt in asking
                for who in [players[heroes[each].owner] for each in prompt.missing] or [referee]
            ]
        if campaign.fights or campaign.visits:
            return [(referee, "leave settlement")]
        playing = {hero.owner for hero in heroes.values() if not hero.conditions.keys() & SETBACKS}
        stopped = sorted({hero.owner for hero in heroes.values()} - playing)
        ways_back = [(players[each], "escape|create") for each in stopped]
        return ways_back + [(referee, "referee menu")] * bool(stopped)

    async def _have_a_go(self, who, wanted):
        """One tap in the channel, and then on through whatever that opens in private."""
        offered = [each for each in self.messages.values() if each.components and _is_public(each)]
        useful = [
            message
            for message in offered
            if any(re.match(wanted, each["custom_id"]) for each in _controls(message))
        ]
        assert useful, f"Stuck: no message has a button for {wanted}, after {offered[-1:]}"
        message = useful[-1] if self.rng.random() < 0.9 else self.rng.choice(offered[-_NEWEST:])
        for _ in range(_DEPTH):
            if not (result := await self._use_one_of(who, message)):
                return
            if result.modal:
                result = await self._fill_in(who, result)
            assert result.acknowledged
            reply = result.followups[0] if result.followups else result.response
            message = self.messages.get(reply.id) if reply else None
            if message is None or _is_public(message):
                return
            assert "Something went wrong" not in str(message.embeds)

    async def _use_one_of(self, who, message):
        if not (controls := _controls(message)):
            return None
        weights = [4 if each.get("style") == 1 else 1 for each in controls]
        [control] = self.rng.choices(controls, weights)
        address, shown = control["custom_id"], ResponseMessage(self.server.env, message)
        if control["type"] == ComponentType.button.value:
            return await who.click(shown, custom_id=address)
        value = self.rng.choice(control["options"])["value"]
        return await who.select(shown, [value], custom_id=address)

    async def _fill_in(self, who, form):
        boxes = [
            each
            for each in walk_components(form.modal["components"])
            if each["type"] == ComponentType.text_input.value and each.get("required", True)
        ]
        words = f"Wren {self.rng.randrange(10_000)}"
        return await who.submit_modal(form, {box["custom_id"]: words for box in boxes})


def _controls(message):
    controls = (each for each in walk_components(message.components) if "custom_id" in each)
    return [each for each in controls if not _SHORT_CUTS.match(each["custom_id"])]


def _is_public(message):
    return message.visible_to(0)
