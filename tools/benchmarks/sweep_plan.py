"""What the sweep types where suggestions lead nowhere."""

from tools.benchmarks import tables
from tools.benchmarks.payloads import REFEREE
from tools.benchmarks.sweep_steps import (
    Addressed,
    Begun,
    Heard,
    MessageMenu,
    Overdue,
    Tapped,
    Typed,
)

PLAYERS = 4
WARRIOR, THIEF, WIZARD = 1, 2, 4
PEOPLE = (WIZARD, REFEREE)
EXAMPLES = {
    "amount": "2",
    "hireling": "Maud of the Fens",
    "dice": "3d8k2+d6!",
    "monsters": "2d4 skeletons, ogre",
    "name": "Maud of the Fens",
    "question": "Which way?",
    "text": "The door gives way, and something in the dark turns to look.",
    "title": "Find the miller's child",
}
"""By option. These fill the required ones."""
ALSO_WITH = {
    "adventure start": {"file": "dungeon.json"},
    "character create": {"name": "Maud", "class": "Cleric", "bloodline": "Dwarf"},
    "character edit": {"portrait": "portrait.jpg"},
    "gear buy": {"item": "Torch"},
    "gear drop": {"money": "3 gp"},
    "gear give": {"to": tables.hero_name(2), "money": "3 gp"},
    "gear stash": {"money": "3 gp"},
    "gear take": {"money": "3 gp"},
    "hire": {"job": "porter"},
    "rank": {"rank": "front"},
    "referee award": {"xp": "100000", "treasure": "90 gp"},
    "referee give": {"item": "Rope"},
    "referee pack": {"file": "pack.toml"},
    "referee set": {"field": "Aura", "value": "12", "character": "party"},
    "referee table": {"name": "Halls", "rows": "1-2 2d4 goblins; 3 an ogre; 4-6 nothing"},
    "referee time": {"days": 3},
    "roll": {"visibility": "blind"},
    "say": {"text": "I kick the door [[d20+1]]."},
    "settlement visit": {"type": "Desolate Hamlet", "event": "1"},
}
"""A second try of a command, with options that lead somewhere else."""


def _gift(player, item):
    return Typed(REFEREE, "referee give", {"character": tables.hero_name(player), "item": item})


def _from_status(player, *taps):
    return [Typed(player, "status", {}), *(Tapped(player, f"tap {name}") for name in taps)]


_POTION = [
    _gift(WIZARD, "Healing Potion"),
    Typed(REFEREE, "referee damage", {"target": "party", "amount": "2"}),
]
_KNOCK_OUT = Typed(REFEREE, "referee damage", {"target": tables.hero_name(THIEF), "amount": "999"})
_CAPTURE = Typed(REFEREE, "referee condition", {"target": "party", "condition": "captured"})
_BY_HAND = Typed(REFEREE, "fight start", {"monsters": "ogre", "manual": True, "surprise": "party"})
_TWO_ASKED = {"ability": "Aura", "characters": ", ".join(map(tables.hero_name, (WARRIOR, THIEF)))}
_AT_SEA = {"target": tables.hero_name(WIZARD), "condition": "at sea"}
_SET_OUT = Typed(REFEREE, "adventure start", {"name": "The Bell Under Marrow Hill"})
_MARTA = Typed(REFEREE, "referee npc", {"name": "Marta", "known": "An innkeeper.", "met": True})
_NOTE = Typed(REFEREE, "referee note", {"text": EXAMPLES["text"]})
_HIRE = [
    Typed(REFEREE, "referee give", {"character": "party", "money": "20 gp"}),
    Typed(WIZARD, "hire", {"job": "porter", "name": EXAMPLES["hireling"]}),
]
_SCENE = Typed(REFEREE, "referee scene", {"text": EXAMPLES["text"]})
_SAID = Typed(WIZARD, "say", {"text": "Helo."})
_STORY = [Typed(REFEREE, "campaign channels", {"action": "story"}), _SCENE]
_CHAT = Heard("a message outside the story", WIZARD, EXAMPLES["text"])
_POST = Heard("a post", WIZARD, EXAMPLES["text"])
DETOURS = [
    [_SAID, MessageMenu(WIZARD, "Correct post")],
    [_SAID, MessageMenu(WIZARD, "Delete post")],
    [_SCENE, _CHAT],
    [_SCENE, Addressed(WIZARD, "posted", "{prompt}")],
    [*_STORY, _POST],
    [*_STORY, Heard("a post with dice", WIZARD, ALSO_WITH["say"]["text"])],
    [*_STORY, _POST, Heard("a post edited", WIZARD, "I wait.", "MESSAGE_UPDATE")],
    [*_STORY, _POST, Heard("a post deleted", WIZARD, "", "MESSAGE_DELETE")],
    [*_HIRE, Typed(WIZARD, "hire", {})],
    [*_HIRE, Typed(WIZARD, "dismiss", {"hireling": EXAMPLES["hireling"]})],
    [*_HIRE, Begun(WIZARD, "dismiss", "hireling", {})],
    [
        Typed(REFEREE, "referee table", ALSO_WITH["referee table"]),
        Begun(REFEREE, "referee table", "name", {}),
    ],
    [Addressed(REFEREE, "table pasted", "0:a rat; a bat:Halls")],
    [Addressed(REFEREE, "effect chosen", "damage:party:2")],
    [
        _gift(WIZARD, "Healing Potion"),
        Typed(REFEREE, "referee damage", {"target": "party", "amount": "15"}),
        Addressed(WIZARD, "tend", "{prompt}"),
    ],
    [
        Typed(REFEREE, "character create", {}),
        Addressed(REFEREE, "draft name", "0:cleric:dwarf:Maud"),
    ],
    [
        Typed(REFEREE, "referee condition", _AT_SEA),
        _SET_OUT,
        Typed(REFEREE, "referee condition", _AT_SEA | {"end": True}),
        Addressed(WIZARD, "catch up", "{prompt}"),
    ],
    [_SET_OUT, Typed(REFEREE, "map", {})],
    [_SET_OUT, Typed(REFEREE, "adventure leave", {})],
    [_SET_OUT, Addressed(WIZARD, "places", "{prompt}:0")],
    [Typed(WIZARD, "prepare", {})],
    [
        *_POTION,
        _gift(WARRIOR, "Healing Potion"),
        Addressed(WARRIOR, "call on", "{hero}:0:healing potion"),
    ],
    [Typed(REFEREE, "party", {})],
    [
        Typed(REFEREE, "character create", ALSO_WITH["character create"]),
        Typed(REFEREE, "fight start", {"monsters": "ogre"}),
    ],
    [Typed(WIZARD, "prepare", {"spells": "Arcane Shot"})],
    [
        Typed(WARRIOR, "gear drop", {"item": "Plate"}),
        _gift(THIEF, "Plate"),
        Typed(THIEF, "gear give", {"to": tables.hero_name(WARRIOR), "item": "Plate"}),
        Tapped(WARRIOR, "tap equip:plate"),
    ],
    [*_POTION, Typed(WIZARD, "gear use", {"item": "Healing Potion"})],
    [*_POTION, *_from_status(WIZARD, "choose:use", "power")],
    [*_POTION, _KNOCK_OUT, *_from_status(WIZARD, "heal")],
    [Addressed(WIZARD, "choose", "{prompt}:0:anything")],
    _from_status(REFEREE, "referee menu"),
    [_CAPTURE, *_from_status(WIZARD, "escape")],
    [step for player in range(1, PLAYERS + 1) for step in _from_status(player, "answer:done")],
    [Typed(WIZARD, "rules", {"topic": "s"})],
    [Typed(WIZARD, "rules", {})],
    [Typed(REFEREE, "fight add", {"monsters": "ogre"})],
    [Typed(REFEREE, "fight add", {"monsters": "imp hd3 ac5"})],
    [_BY_HAND],
    [_BY_HAND, Typed(REFEREE, "fight monster", {"monster": "Ogre"})],
    [Typed(REFEREE, "referee vote", {"question": "Which way?", "choices": "Ford, Bridge"})],
    [
        Typed(REFEREE, "referee call", _TWO_ASKED),
        Typed(WARRIOR, "check", {"ability": "Aura"}),
        Overdue(),
    ],
    [
        _CAPTURE,
        Typed(REFEREE, "help", {}),
    ],
    [
        Typed(REFEREE, "campaign delete", {}),
        Tapped(REFEREE, "tap delete"),
        Typed(REFEREE, "help", {}),
    ],
    [
        Typed(REFEREE, "referee condition", {"target": "party", "condition": "poisoned"}),
        Begun(WIZARD, "cast", "condition", {}),
    ],
    [
        Typed(REFEREE, "referee quest", {"action": "add", "title": EXAMPLES["title"]}),
        Begun(REFEREE, "referee quest", "title", {"action": "done"}),
    ],
    [
        Typed(REFEREE, "referee give", {"character": "stash", "item": "Torch"}),
        Typed(REFEREE, "referee set", {"field": "stash"}),
        Typed(WARRIOR, "party", {}),
    ],
    [Begun(THIEF, "check", "task", {})],
    [Begun(REFEREE, "referee set", "value", {"field": "class"})],
    [Begun(WARRIOR, "say", "correct", {})],
    [Typed(WARRIOR, "say", {"text": "Helo."}), Addressed(WARRIOR, "correct", "{entry}")],
    *([Addressed(REFEREE, name, "0")] for name in ["info", "notes", "roster", "undo?"]),
    *([_MARTA, Tapped(REFEREE, f"tap {name}")] for name in ["npc form", "npc removed", "people"]),
    [_MARTA],
    [_MARTA, Typed(WIZARD, "who", {})],
    [_MARTA, Begun(WIZARD, "who", "name", {})],
    [_MARTA, Begun(REFEREE, "referee npc", "name", {})],
    [
        Typed(REFEREE, "settlement name", {"name": "Thornwick"}),
        Begun(REFEREE, "settlement visit", "name", {}),
    ],
    [_NOTE, Typed(REFEREE, "referee note", {"search": "door"})],
    [_NOTE, Addressed(REFEREE, "note", "0:{entry}")],
    [_NOTE, Addressed(REFEREE, "note form", "{entry}")],
    [Addressed(REFEREE, "story", "2:0:0")],
    [
        Typed(REFEREE, "campaign delete", {}),
        Tapped(REFEREE, "tap delete"),
        Typed(REFEREE, "campaign start", {"name": "Alone", "no_referee": True}),
        Typed(REFEREE, "campaign export", {}),
    ],
    [Addressed(REFEREE, "open sheet", "{hero}")],
]
"""Ways to what no single command reaches. Whatever the last step offers is tapped too."""
