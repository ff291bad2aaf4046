"""The phrase book against the source: a fact with no phrase would fail only when it was told."""

import ast
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import heartseeker
import heartseeker_cogs
import heartseeker_data
from heartseeker_cogs.ui.phrases import SLOTS, phrase_book


@cache
def source_nodes():
    return [
        (path.name, node)
        for package in (heartseeker, heartseeker_cogs)
        for path in Path(package.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call | ast.Constant)
    ]


def literals(node):
    """The strings that an argument can be, where the source spells them out."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, either, other):
            return literals(either) + literals(other)
    return []


def facts_named_by(node):
    match node:
        case ast.Call(ast.Attribute(attr="tell") | ast.Name("Event"), arguments, keywords):
            named = [keyword.value for keyword in keywords if keyword.arg == "fact"]
            return [fact for argument in arguments[:1] + named for fact in literals(argument)]
        case ast.Call(ast.Name("next_step"), arguments):
            return [fact for argument in arguments for fact in literals(argument)]
    return []


def test_every_fact_in_the_source_has_a_phrase():
    told = {fact: file for file, node in source_nodes() for fact in facts_named_by(node)}
    assert {"asked", "rolls", "passed", "failed"} <= told.keys()
    assert {fact: file for fact, file in told.items() if fact not in phrase_book()} == {}


def test_no_fact_is_defined_twice():
    files = (Path(heartseeker_data.__file__).parent / "phrases").iterdir()
    facts = Counter(fact for file in files for fact in tomllib.loads(file.read_text("utf-8")))
    assert [fact for fact, count in facts.items() if count > 1] == []


def test_every_phrase_is_named_in_the_source():
    spelled = {text for _, node in source_nodes() for text in literals(node)}
    assert phrase_book().keys() - spelled == set()


def test_every_slot_exists():
    unknown = [
        (fact, slot)
        for fact, clauses in phrase_book().items()
        for clause in clauses
        for _, slot in clause
        if slot is not None and slot not in SLOTS
    ]
    assert unknown == []
