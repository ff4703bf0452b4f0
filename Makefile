PYTHON ?= python3
BIN := .venv/bin

.PHONY: chat serve test lint bench

chat: .venv/has-base
	@$(BIN)/tutor chat $(ARGS)

serve: .venv/has-server
	@$(BIN)/tutor serve $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# One stamp for each extra in pyproject.toml; "base" stands for none.
.venv/has-%: pyproject.toml | $(BIN)/pip
	@echo "Installing packages into .venv (first run only) ..."
	@$(BIN)/pip install --quiet --editable ".$(if $(filter base,$*),,[$*])"
	@touch $@
