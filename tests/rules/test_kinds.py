"""A new kind of step or question cannot be left out of the table that plays it."""

from typing import get_args

from heartseeker.content.settlements import Step
from heartseeker.rules.asking import kinds
from heartseeker.rules.state.questions import Body
from heartseeker.rules.steps import engine


def members_of(union):
    return {leaf for each in get_args(union) for leaf in members_of(each)} or {union}


def classes_in(union):
    return {each for each in members_of(union) if isinstance(each, type)}


def test_every_kind_of_step_can_be_played():
    assert classes_in(Step) == engine.KINDS.keys()


def test_every_kind_of_question_can_be_answered():
    assert classes_in(Body) == kinds.KINDS.keys()
