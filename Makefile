PYTHON ?= python3
PORT ?= 8056
BIN := .venv/bin

.PHONY: book test lint refresh bench setup browser npm

book: setup ## Build the book and serve it
	$(BIN)/triominos book --port $(PORT)

test: browser ## Run the tests and every page
	$(BIN)/pytest -q -n 2 --dist loadscope $(ARGS)

lint: setup triominos/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm --prefix triominos run --silent lint

refresh: setup ## Store the notebooks' current outputs
	$(BIN)/triominos refresh

bench: browser
	$(BIN)/python -m tests.benchmarks $(ARGS)

setup: npm .venv/installed

browser: setup triominos/node_modules/.package-lock.json
	$(BIN)/python -m tests.browser.browsers

npm:
	@command -v npm >/dev/null || { echo "npm was not found. Install Node.js 18 or later, which includes it."; exit 1; }

.venv/installed: pyproject.toml .ci/constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed; try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@echo "Installing the Python packages into .venv (a few minutes, once)..."
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint .ci/constraints.txt --editable ".[dev]"
	@touch $@

triominos/node_modules/.package-lock.json: triominos/package-lock.json | npm
	npm --prefix triominos ci --ignore-scripts --no-audit
