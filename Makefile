PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test check test-harnesses

# The baselines in the contract game. For anything else: make run ARGS="calendar --agent human"
run: .venv/run-ready
	@$(BIN)/dutybench run $(or $(ARGS),contract)

test: .venv/test-ready
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

check: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Each library gets an environment of its own, since they disagree on versions. TRL brings torch.
TORCH ?= torch
test-harnesses: $(addprefix test-with-,inspect verifiers templates trl langgraph agents)

needs-inspect := inspect-ai
needs-verifiers := verifiers
needs-templates := datasets transformers
needs-trl := trl
needs-langgraph := langchain langchain-openai langchain-mcp-adapters
needs-agents := openai-agents
test-with-%:
	test -d .venv/$* || $(PYTHON) -m venv .venv/$*
	$(if $(filter trl,$*),.venv/$*/bin/pip install --quiet "$(TORCH)")
	.venv/$*/bin/pip install --quiet -e . pytest hypothesis $(needs-$*)
	$(if $(filter templates,$*),.venv/$*/bin/pip install --quiet --no-deps trl)
	.venv/$*/bin/pytest tests/harnesses/test_$*.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing dutybench into .venv, which takes a minute or two the first time."
	$(INSTALL) -e ".[anthropic,google,serve]"
	@touch $@

.venv/%-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[$*]"
	@touch $@ .venv/test-ready .venv/run-ready
