PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint requirements.lock
# The tests start many processes, which would each compile the source again.
PYTEST := env PYTHONDONTWRITEBYTECODE= OMP_NUM_THREADS=1 $(BIN)/pytest --quiet -m "not slow"

.PHONY: run test test-bot test-library lint setup lock

run: .venv/installed-plain
	@$(BIN)/arabscore-bot run

test: setup
	@$(MAKE) --no-print-directory --jobs 2 --keep-going test-bot test-library

test-bot: setup
	$(PYTEST) --ignore tests/arabscore --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

# It mostly takes the time in which the bot's tests wait, since a third busy process on two cores slows all by
# a sixth. Much lower in priority, it would end last and alone.
test-library: setup
	nice -n 7 $(PYTEST) tests/arabscore

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Everything: what `run` installs, torch and transformers, and the test tools.
setup: .venv/installed

# After a change of the dependencies. Locked versions stay, unless UV_ARGS is --upgrade.
lock: | $(BIN)/python
	@$(PIP) uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-annotate \
	  --custom-compile-command "make lock" --output-file requirements.lock --quiet $(UV_ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info < (3, 15) else "arabscore needs Python 3.11 to 3.14: set PYTHON")'
	@$(PYTHON) -m venv .venv

.venv/installed-plain: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing into .venv (a minute or two the first time)"
	@$(PIP) --editable .
	@touch $@

# On Linux, the default torch brings gigabytes of CUDA. Without a GPU, take a CPU build: from
# the wheels that pip is configured to find, else from PyTorch's own index.
.venv/installed: pyproject.toml requirements.lock | $(BIN)/python
	@echo "Installing into .venv, with torch and the test tools (a few minutes the first time)"
	@if [ "$$(uname)" = Linux ] && ! command -v nvidia-smi >/dev/null; then \
	  $(PIP) --no-deps --no-index "$$(grep -o '^torch==[0-9.]*' requirements.lock)+cpu" 2>/dev/null \
	  || $(PIP) --no-deps --retries 1 --index-url https://download.pytorch.org/whl/cpu torch \
	  || echo "No CPU build of torch was found; taking the default one"; \
	fi
	@$(PIP) --editable '.[dev]'
	@touch $@ .venv/installed-plain
