"""Changes the rules one small thing at a time, and lists the changes that no test notices.

Each mutant runs in a fork, against the tests that reach its statement: the quickest first, and as
many as fit in `TEST_SECONDS`. Arguments such as `fight/ending` choose files. mutmut would do, but
it skips decorated functions, which many rules are.
"""

import ast
import multiprocessing
import os
import signal
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from tools.mutants.edits import edits_of, functions_by_place, install

RULES = Path(__file__).parents[2] / "bot" / "heartseeker" / "rules"
TESTS = ["tests/rules", "tests/cogs"]
TEST_SECONDS = 1.5
ENDLESS_SECONDS = 15
_BROKEN = 2

_tests, _mutants, _functions = [], [], {}
"""The forks inherit these."""


def pytest_runtestloop(session):
    _tests.extend(session.items)
    for path in sorted(RULES.rglob("*.py")):
        if any(part in str(path.relative_to(RULES)) for part in sys.argv[1:] or [""]):
            module = ast.parse(path.read_text("utf-8"))
            _mutants.extend((path, module, edit) for edit in edits_of(module))
    for test in (_tests[0], _tests[-1]):  # so that no fork pays for loading the content or the cogs
        _passes(test)
    _functions.update(functions_by_place())

    reaching = defaultdict(set)
    for number, (seconds, lines) in enumerate(_in_forks(_trace, range(len(_tests)))):
        for line in lines:
            reaching[line].add((seconds, number))
    chosen = [_quickest(reaching, path, edit) for path, _, edit in _mutants]
    fates = Counter()
    for (path, _, edit), fate in zip(_mutants, _in_forks(_try, enumerate(chosen)), strict=True):
        fates[fate] += 1
        if fate != "killed":
            print(f"{fate:9} {path.relative_to(RULES)}:{edit}", flush=True)
    print(f"{fates['killed'] / len(_mutants):.1%} of {len(_mutants):,} killed: {dict(fates)}")
    return True


def _in_forks(work, jobs):
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        yield from pool.map(work, jobs)


def _passes(test):
    failed = test.session.testsfailed
    test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
    return test.session.testsfailed == failed


def _forget_results():
    """A cached result would hide the lines that made it."""
    for name, module in list(sys.modules.items()):
        if name.startswith("heartseeker.rules"):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()


def _trace(number):
    """How long a test takes, and the lines of the rules that it runs."""
    lines, rules = set(), str(RULES)

    def on_line(frame, *_):
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    began = time.perf_counter()
    assert _passes(_tests[number]), f"{_tests[number].nodeid} fails with no mutant"
    seconds = time.perf_counter() - began
    _forget_results()
    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename.startswith(rules) else None)
    _passes(_tests[number])
    sys.settrace(None)
    return seconds, lines


def _quickest(reaching, path, edit):
    chosen, spent = [], 0
    for seconds, number in sorted({t for line in edit.lines for t in reaching[str(path), line]}):
        spent += seconds
        if spent < TEST_SECONDS or not chosen:
            chosen.append(number)
    return chosen


def _try(job):
    mutant, tests = job
    if not tests:
        return "unreached"
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        with suppress(ProcessLookupError):
            os.killpg(child, signal.SIGKILL)  # a worker that it may have started
        return {0: "survived", _BROKEN: "not made"}.get(status, "killed")
    status = _BROKEN
    try:
        os.setpgid(0, 0)
        signal.alarm(ENDLESS_SECONDS)
        install(*_mutants[mutant], _functions)
        _forget_results()
        status = not all(_passes(_tests[number]) for number in tests)
    finally:
        os._exit(status)


if __name__ == "__main__":
    quiet = ["-p", "no:terminal", "-p", "no:cacheprovider", "--capture=no", "--assert=plain"]
    sys.exit(pytest.main([*TESTS, *quiet], plugins=[sys.modules[__name__]]))
