# Each target sets up .venv by itself, from the versions pinned in constraints.txt.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# Settings that cannot be read count as a token, so that `heartseeker run` says what is wrong.
LACKS_TOKEN := $(BIN)/python -c 'from heartseeker.settings import Settings; assert not Settings().token'

.PHONY: run test lint bench trials mutants docs pictures pins

run: .venv/.demo  ## the bot, or without a token the demo
	@if $(LACKS_TOKEN) 2>/dev/null; then \
		echo "There is no DISCORD_TOKEN in the environment or in .env, so this opens the demo."; \
		exec $(BIN)/heartseeker demo; \
	else \
		exec $(BIN)/heartseeker run; \
	fi

test: .venv/.dev
	$(BIN)/pytest -n auto

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev  ## ONLY="dice mix" runs just those
	@$(BIN)/python -m tools.benchmarks $(ONLY)

trials: .venv/.dev
	@$(BIN)/python -m tests.trials

mutants: .venv/.dev  ## ONLY="fight/ trade/selling" takes just those rules
	@$(BIN)/python -m tools.mutants $(ONLY)

docs: .venv/.dev  ## writes the pages that come from the commands and the rule book
	$(BIN)/python -m tools.docs.commands
	$(BIN)/python -m tools.docs.rulings

pictures: .venv/.dev  ## retakes the README's pictures in the demo
	$(BIN)/python -m tools.docs.pictures

pins:  ## pins the newest versions that pyproject.toml allows
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install --quiet --editable ".[demo,dev]"
	build/pins/bin/pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Heartseeker needs Python 3.11 or newer. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.demo: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. The first time takes a minute."
	@$(INSTALL) --editable ".[demo]"
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. The first time takes a minute."
	@$(INSTALL) --editable ".[demo,dev]"
	@touch $@ .venv/.demo
