"""A forecast, for the referee."""

from math import ceil

from heartseeker.content.stat_lines.groups import MonsterGroup
from heartseeker.lists import counted, listed
from heartseeker.rules.fight.forecast import ASSUMED_TACTICS, Forecast
from heartseeker_cogs.charts.forecast import MOST_SECONDS, WANTED_MARGIN, estimate, margin_of
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.pictures import with_chart
from heartseeker_cogs.ui.text import plain


def forecast_card(
    party: list[str], groups: list[MonsterGroup], result: Forecast, png: bytes
) -> Card:
    enemies = (f"{group.number} × {group.name}" for group in groups)
    rounds, trials = sorted(result.rounds), result.trials
    margin = margin_of(result)
    cut_short = f" It is too large a fight to play more often in {MOST_SECONDS} seconds."
    lines = [
        plain(f"{listed(party)} against {listed(enemies)}."),
        "",
        f"The party wins: {_chance(result.wins, trials)}",
        f"Someone goes down: {_chance(result.someone_down, trials)}",
        f"Rounds: **{sum(rounds) / trials:.1f}** on average, and {rounds[trials // 20]} to "
        f"{rounds[-1 - trials // 20]} in at least 9 fights out of 10",
        "",
        f"From {counted(trials, 'trial fight')}, so each chance is good to {ceil(100 * margin)} "
        f"points, 19 times out of 20.{cut_short if margin > WANTED_MARGIN else ''}",
        f"**Tactics assumed.** {ASSUMED_TACTICS}",
    ]
    footer = "Nothing was changed, and none of the campaign's dice were rolled."
    card = notice("\n".join(lines), "Forecast", "fight", footer)
    return with_chart(card, png, "The two chances, and the fights' lengths. The text has them too.")


def _chance(count: int, trials: int) -> str:
    share, low, high = estimate(count, trials)
    return f"**{share:.1%}** ({low:z.1%} to {high:.1%})"
