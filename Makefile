PYTHON ?= python3
PORT ?= 8056
BIN := .venv/bin

# Some containers set this, and then each of the tests' many kernels compiles the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help book lab quick test lint refresh bench setup browser npm

.DEFAULT_GOAL := book

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-8s %s\n", $$1, $$2 }' Makefile

book: setup ## Build the book and serve it
	$(BIN)/triominos book --port $(PORT)

lab: setup ## Open copies of the notebooks in JupyterLab
	$(BIN)/triominos notebooks notebooks
	$(BIN)/jupyter lab notebooks

# Without nbval and the browsers' drivers, which take seconds to import.
quick: setup ## Run the tests that need neither a browser nor a build
	$(BIN)/pytest -q -n 2 --dist worksteal tests -m "not slow" --ignore tests/browser \
		-p no:nbval -o addopts="--import-mode=importlib --strict-markers" $(ARGS)

# A third worker uses the time in which the others wait for a browser.
test: browser ## Run all the tests, and every page through nbval
	$(BIN)/pytest -q -n 3 --dist loadscope --no-loadscope-reorder $(ARGS)

lint: setup triominos/node_modules/.package-lock.json ## Check style, types, imports and names
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.lint
	npm --prefix triominos run --silent lint

refresh: setup ## Store the pages' outputs, and merge their text into the PO files
	$(BIN)/python -m tests.lint --write
	$(BIN)/triominos refresh

bench: browser ## Measure what docs/performance.md lists
	$(BIN)/python -m tests.benchmarks $(ARGS)

setup: npm .venv/installed

browser: setup triominos/node_modules/.package-lock.json
	$(BIN)/python -m tests.support.browser.browsers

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
