"""Run by an installed copy's Python: every module imports, and the game's data came along."""

import pkgutil
import sys
from importlib import import_module

import heartseeker
import heartseeker_cogs
from heartseeker.content.catalogue import standard
from heartseeker_cogs.ui.phrases import phrase_book

for package in (heartseeker, heartseeker_cogs):
    assert package.__file__.startswith(sys.prefix), f"{package.__file__} is not the installed copy"
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        needs_an_extra = module.name.startswith("heartseeker.demo.")
        if not needs_an_extra and not module.name.endswith("__main__"):
            import_module(module.name)

monsters = standard().monsters.all()
assert monsters and phrase_book()
print(f"It runs, with {len(monsters)} monsters and {len(phrase_book())} phrases.")
