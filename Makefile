PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test check

# The baselines in the contract game. For anything else: make run ARGS="calendar --agent human"
run: .venv/run-ready
	@$(BIN)/dutybench run $(or $(ARGS),contract)

test: .venv/test-ready
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

check: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing dutybench into .venv, which takes a minute or two the first time."
	$(INSTALL) -e .
	@touch $@

.venv/%-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[$*]"
	@touch $@ .venv/test-ready .venv/run-ready
