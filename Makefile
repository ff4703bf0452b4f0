PYTHON ?= python3
BIN := .venv/bin

.PHONY: chat serve test test-training lint bench

chat: .venv/has-base
	@$(BIN)/tutor chat $(ARGS)

serve: .venv/has-server
	@$(BIN)/tutor serve $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest $(ARGS)

# Training gets an environment of its own, since it needs torch and the product must not.
test-training: .venv-train/has-train
	.venv-train/bin/pytest tests/reader/test_training.py $(ARGS)

.venv-train/has-train: pyproject.toml
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/pip install --quiet --editable ".[train]" torch==2.13.0 pytest hypothesis
	@touch $@

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

ifeq ($(filter bench,$(MAKECMDGOALS))$(DATA),bench)
$(error Name the data folder: make bench DATA=folder)
endif

# The peers get an environment of their own: spaCy imports torch wherever it finds it.
bench: .venv/has-server .venv-peers/has-bench
	$(BIN)/python benchmarks/speed.py "$(DATA)" --peer-python .venv-peers/bin/python $(ARGS)

.venv-peers/has-bench: pyproject.toml
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet ".[bench]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' || { \
	  echo "The tutor needs Python 3.11 to 3.14, and $(PYTHON) is another version or is missing." >&2; \
	  echo "Install one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.13" >&2; exit 1; }
	@$(PYTHON) -c 'import platform as p, sys; \
	  sys.exit((p.system(), p.machine()) == ("Darwin", "x86_64") and sys.version_info >= (3, 14))' || { \
	  echo "On an Intel Mac the tutor needs Python 3.11 to 3.13: ONNX Runtime has no build for a later one." >&2; \
	  echo "Install one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.13" >&2; exit 1; }
	$(PYTHON) -m venv .venv

# One stamp for each extra in pyproject.toml; "base" stands for none.
.venv/has-%: pyproject.toml | $(BIN)/pip
	@echo "Installing packages into .venv (first run only) ..."
	@$(BIN)/pip install --quiet --editable ".$(if $(filter base,$*),,[$*])"
	@$(BIN)/python -m compileall -q tutor
	@touch $@
