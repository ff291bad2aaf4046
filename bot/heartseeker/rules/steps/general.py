"""Steps that tell, hurt, heal and attack. They work in a dungeon and in a settlement."""

from collections.abc import Iterable, Sequence
from statistics import mean

from heartseeker.content.dungeons.difficulty import Party, hp_scale
from heartseeker.content.settlements import Step
from heartseeker.content.steps import Attack, Harm, Injury, Join, Restore, Say, Target
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.health import heal, inflict, relieve, vitals_of
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.creatures.spawning import read_monsters, spawn, spawn_groups
from heartseeker.rules.events.adventures import Harmed, MonstersLeftOut, Narrated
from heartseeker.rules.events.deeds import Mended
from heartseeker.rules.fight.start import begin_fight
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import save
from heartseeker.rules.state.creatures import Character, Monster
from heartseeker.rules.steps import stack, windfalls


def narrate_then(game: Game, text: str, steps: Sequence[Step], hero: Character | None) -> None:
    """`hero` made the attempt, so the steps that happen to one character happen to them."""
    if text:
        game.tell(Narrated(text))
    for step in reversed(steps):
        is_personal = isinstance(step, Harm | Restore | Join)
        stack.push(game, step, characters=[hero] if hero and is_personal else [])


def say(game: Game, step: Say, _: list[Character]) -> None:
    game.tell(Narrated(step.text))


def harm(game: Game, step: Injury, heroes: list[Character]) -> None:
    """It never takes a character's last hit point."""
    for hero in _targets(game, step.whom, heroes):
        if step.save and save(game, hero, step.save):
            continue
        if step.damage:
            roll = game.roll(step.damage)
            lost = max(0, min(roll.total, hero.hp - 1))
            hero.hp -= lost
            game.tell(Harmed(hero.who, lost, vitals_of(hero), roll))
        if step.condition:
            inflict(game, hero, step.condition)


def restore(game: Game, step: Restore, heroes: list[Character]) -> None:
    for hero in _targets(game, step.whom, heroes):
        if step.hp and hero.hp < hero.max_hp:
            roll = game.roll(step.hp)
            game.tell(Mended(hero.who, roll))
            heal(game, hero, max(0, roll.total))
        for condition in step.cures:
            relieve(game, hero, condition)


def attack(game: Game, step: Attack, _: list[Character]) -> None:
    if monsters := spawn_lines(game, step.monsters):
        begin_fight(game, stack.everybody(game), monsters, surprise=step.surprised)


def spawn_lines(game: Game, lines: Iterable[str]) -> list[Monster]:
    """A monster may have gone with its pack. A refusal would stop play, so it is left out."""
    monsters = []
    for line in lines:
        try:
            monsters += spawn_groups(game, read_monsters(game, line))
        except Refusal as unknown:
            game.tell(MonstersLeftOut(str(unknown), audience="referee"))
    if game.adventure and (dungeon := game.campaign.dungeons[game.adventure.site]).scales:
        _fit_to_party(game, monsters, dungeon.level)
    return monsters


def _fit_to_party(game: Game, monsters: list[Monster], written_level: int) -> None:
    levels = [hero.level for hero in stack.everybody(game)] or [written_level]
    party = Party(round(mean(levels)), len(levels))
    for monster in monsters:
        scale = hp_scale(kind_of(game, monster), party, written_level)
        monster.hp = monster.max_hp = max(1, round(monster.max_hp * scale))
        monster.xp_scale = min(scale, 1)


def join(game: Game, step: Join, heroes: list[Character]) -> None:
    if kind := game.catalogue.monsters.known.get(step.monster):
        windfalls.add_follower(game, game.at_random(heroes), spawn(game, kind, step.name))


def _targets(game: Game, whom: Target, heroes: list[Character]) -> list[Character]:
    return stack.everybody(game) if whom == "everyone" else [game.at_random(heroes)]
