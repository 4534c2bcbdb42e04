PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet

.PHONY: run test lint setup

run: setup
	@$(BIN)/arabscore-bot run

test: setup
	$(BIN)/pytest --numprocesses 3 --dist loadfile -m "not slow"

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/installed

# On Linux, PyPI's torch brings gigabytes of CUDA. Without a GPU, take a CPU build: from
# the wheels that pip is configured to find, else from PyTorch's own index.
.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "arabscore needs Python 3.11 or newer")'
	@echo "Installing into .venv (a few minutes the first time)"
	@test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@if [ "$$(uname)" = Linux ] && ! command -v nvidia-smi >/dev/null; then \
	  $(PIP) --no-deps --no-index 'torch==2.13.0+cpu' 2>/dev/null \
	  || $(PIP) --no-deps --retries 1 --index-url https://download.pytorch.org/whl/cpu 'torch>=2.13' \
	  || echo "No CPU build of torch was found; taking the default one"; \
	fi
	@$(PIP) --editable '.[dev]'
	@touch $@
