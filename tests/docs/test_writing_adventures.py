from typing import Literal, get_args, get_origin

from heartseeker.content import adventures, steps
from heartseeker.content.packs.reading import read_pack
from heartseeker.content.words import Content
from tests.support.adventures import party_of_four, play_to_the_end, set_out
from tests.support.doc_examples import PAGES, blocks
from tests.support.tabletop import Tabletop

PAGE = "writing-adventures.md"


def test_the_example_can_be_won():
    [example] = blocks(PAGE, "toml")
    table = Tabletop(1)
    party_of_four(table, hp=50)
    set_out(table, read_pack(example.encode()).adventure[0])
    play_to_the_end(table, seed=1)
    assert table.told("adventure_over")[0].won


def test_the_page_names_every_key_and_fixed_word():
    words = set()
    for module in (adventures, steps):
        for model in vars(module).values():
            if (
                isinstance(model, type)
                and issubclass(model, Content)
                and model is not steps.OpenByMagic
            ):
                own = model.model_fields if model.__module__ == module.__name__ else {}
                words |= set(own)
                for field in own.values():
                    if get_origin(field.annotation) is Literal:
                        words |= set(get_args(field.annotation))
    assert len(words) > 80
    assert {word for word in words if f"`{word}`" not in PAGES[PAGE]} == set()
