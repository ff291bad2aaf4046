"""Putting a server's campaign into the state that a test needs, and working its menus."""

from tests.support.markets import GP
from tests.support.tabletop import Tabletop


async def arrange(server, rule):
    await server.perform(server.referee, rule)


async def add_hero(server, owner, name, kind="warrior", **sheet):
    def rule(game):
        table = Tabletop()
        table.campaign = game.campaign
        table.hero(kind, name, owner=owner.id, **{"purse": 100 * GP, "outfit": {}} | sheet)

    await arrange(server, rule)


def menu(reply, placeholder):
    return next(
        item
        for row in reply.message.message.components
        for item in row.children
        if getattr(item, "placeholder", "") == placeholder
    )


async def pick(server, who, reply, label, placeholder="Buy…", faces=None):
    chooser = menu(reply, placeholder)
    value = next(option.value for option in chooser.options if option.label == label)
    return await server.choose(who, value, reply, custom_id=chooser.custom_id, faces=faces)
