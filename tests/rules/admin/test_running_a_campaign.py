"""Who referees a campaign, where it is played, and what an undo or an import does to both."""

from dataclasses import replace

import pytest

from heartseeker.rules.admin import channels
from heartseeker.rules.admin.handover import after_import, after_undoing_import
from heartseeker.rules.admin.referees import change_referees
from heartseeker.rules.admin.undo import after_undo
from heartseeker.rules.asking import clocks
from heartseeker.rules.asking.calls import call
from heartseeker.rules.state.campaign import HOUR, WHOLE_SERVER, Campaign, Ledger, World
from heartseeker.rules.state.events import Entry
from tests.support.fights import refused
from tests.support.tabletop import CHANNEL, REFEREE

DEPUTY, NEWCOMER, MANAGER = 2, 3, 4
ANNEX, THREAD = CHANNEL + 1, CHANNEL + 2


@pytest.mark.parametrize(
    ("by", "change", "person", "referees", "pinged"),
    [
        (REFEREE, "add", NEWCOMER, [REFEREE, DEPUTY, NEWCOMER], (DEPUTY, NEWCOMER)),
        (REFEREE, "remove", DEPUTY, [REFEREE], (DEPUTY,)),
        (REFEREE, "hand over", NEWCOMER, [DEPUTY, NEWCOMER], (DEPUTY, NEWCOMER)),
        (MANAGER, "hand over", NEWCOMER, [NEWCOMER], (REFEREE, DEPUTY, NEWCOMER)),
    ],
)
def test_a_change_of_referees_is_told_to_all_of_them(table, by, change, person, referees, pinged):
    table.campaign.ledger.referees.append(DEPUTY)
    refused(table, "Only a referee", NEWCOMER, change_referees, change, person, is_manager=False)
    table.do(by, change_referees, change, person, is_manager=by == MANAGER)
    assert (table.campaign.ledger.referees, table.events[0].pings) == (referees, pinged)
    assert {e.user for e in table.told("referee_added")} == {*referees} - {REFEREE, DEPUTY}
    assert {e.user for e in table.told("referee_removed")} == {REFEREE, DEPUTY} - {*referees}


@pytest.mark.parametrize(
    ("referees", "change", "person", "cause"),
    [
        (1, "remove", REFEREE, "needs a referee"),
        (1, "remove", DEPUTY, "not a referee"),
        (2, "add", DEPUTY, "already"),
        (10, "add", 11, "10 referees"),
    ],
)
def test_a_campaign_has_from_1_to_10_referees(table, referees, change, person, cause):
    table.campaign.ledger.referees = list(range(1, referees + 1))
    refused(table, cause, REFEREE, change_referees, change, person, is_manager=False)


@pytest.mark.parametrize(
    ("channels", "order", "cause"),
    [
        ([CHANNEL], (channels.add_channel, CHANNEL), "there already"),
        ([WHOLE_SERVER], (channels.add_channel, ANNEX), "there already"),
        (range(1, 51), (channels.add_channel, ANNEX), "50 channels"),
        ([WHOLE_SERVER, ANNEX], (channels.remove_channel, ANNEX, {}), "whole server"),
        ([CHANNEL], (channels.remove_channel, ANNEX, {}), "not one of"),
        ([CHANNEL], (channels.remove_channel, CHANNEL, {}), "only channel"),
        ([CHANNEL], (channels.keep_only, CHANNEL, {}), "already"),
        ([CHANNEL, ANNEX], (channels.remove_channel, CHANNEL, {}), "open question"),
        ([CHANNEL, ANNEX], (channels.keep_only, ANNEX, {}), "open question"),
        ([CHANNEL], (channels.move_here, set(), set(), {}), "several channels"),
    ],
)
def test_a_change_of_channels_that_is_refused(table, channels, order, cause):
    hero = table.hero()
    for table.channel in (CHANNEL, ANNEX):
        table.do(REFEREE, call, "Aura")
    table.campaign.ledger.channels, table.channel = [*channels], THREAD
    refused(table, cause, REFEREE, *order)
    refused(table, "Only this campaign's referee", hero, *order)


def test_moving_play_takes_only_the_named_channels_questions_and_restarts_their_clocks(table):
    hero, campaign = table.hero(), table.campaign
    for table.channel in (CHANNEL, ANNEX, THREAD):
        table.do(REFEREE, call, "Aura")
    campaign.ledger.channels = [CHANNEL, ANNEX]
    table.now += 10 * HOUR
    table.do(REFEREE, channels.move_here, {CHANNEL, THREAD}, {CHANNEL}, {})
    left = [clocks.clock_of(campaign, prompt).deadline - table.now for prompt in campaign.prompts]
    assert [prompt.channel for prompt in campaign.prompts] == [THREAD, ANNEX, THREAD]
    assert (left, campaign.ledger.channels) == ([48 * HOUR, 38 * HOUR, 38 * HOUR], [ANNEX, THREAD])
    assert [(e.prompt, e.pings) for e in table.told("asked")] == [
        (campaign.prompts[0].id, (hero.owner,))
    ]


def test_an_undo_asks_anew_and_restarts_only_the_questions_that_it_changed(table):
    hero, campaign = table.hero(), table.campaign
    for ability in ("Aura", "Mental"):
        table.do(REFEREE, call, ability)
    kept, restored = campaign.prompts
    table.now += HOUR
    answered = replace(restored, answers={hero.id: "roll"})
    after_undo(game := table.game(), [Entry(7, 0, REFEREE, table.channel, [])], [kept, answered])
    assert [prompt.id in (kept.id, restored.id) for prompt in campaign.prompts] == [True, False]
    left = [clock.deadline - table.now for clock in campaign.ledger.clocks.values()]
    assert left == [47 * HOUR, 48 * HOUR]
    assert (game.events[-1].prompt, game.events[-1].pings) == (
        campaign.prompts[1].id,
        (hero.owner,),
    )


@pytest.mark.parametrize("take_over", [after_import, after_undoing_import])
def test_an_import_brings_no_referee_channel_or_running_clock_of_its_own(table, take_over):
    hero, ledger = table.hero(), table.campaign.ledger
    table.do(REFEREE, call, "Aura")
    former = Campaign(Ledger([DEPUTY], [ANNEX], downtime=60), World("Former"))
    take_over(game := table.game(), former)
    assert (ledger.referees, ledger.channels, ledger.downtime) == ([DEPUTY], [ANNEX], 60)
    assert clocks.next_alarm(table.campaign) is None
    assert (game.events[-1].prompt, game.events[-1].pings) == (
        table.campaign.prompts[0].id,
        (hero.owner,),
    )
