# Every target sets up .venv by itself when it is missing or stale.

PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
BUILD := $(BIN)/jupyter-book build . --warningiserror --keep-going
# A module's tests share fixtures, so each file stays with one worker. tests/conftest.py orders them.
WORKERS := --numprocesses 2 --dist loadfile --no-loadscope-reorder
UNIT_TESTS := nqueens_lib tests --ignore=tests/browser --ignore=tests/package
# Containers often set this, and then each of hundreds of processes compiles the library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: book pdf epub site serve lab lint nbval quick test platforms bench exercises clean

# book/_ext/rebuilding.py decides which chapters must run again.
book: .venv/.installed
	$(BUILD)

pdf epub: book
	$(BIN)/python -m tools.ebook $@

# The pages link to the PDF and the EPUB once those exist, so they are written a second time.
site: pdf epub
	$(BUILD)

serve: book
	@echo "The book is at http://127.0.0.1:$(PORT)/ (Ctrl-C stops the server)"
	@$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory _build/html

lab: .venv/.installed
	$(BIN)/jupyter lab book $(if $(filter 0,$(shell id -u)),--allow-root)

lint: .venv/.installed node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npx --no-install biome ci --error-on-warnings

quick: lint
	$(BIN)/pytest $(WORKERS) -m "not slow" $(UNIT_TESTS)

nbval: .venv/.installed
	$(BIN)/pytest -q book

# The build keeps one core busy, so the checks that need no site run beside it.
test: .venv/.installed node_modules/.installed
	$(MAKE) --no-print-directory --jobs 2 book lint nbval
	NQUEENS_SITE=_build/html $(BIN)/pytest $(WORKERS) README.md nqueens_lib tests

platforms: book
	NQUEENS_SITE=_build/html $(BIN)/pytest $(WORKERS) tests/platforms $(if $(ONLY),-k "$(ONLY)")

bench: book
	$(BIN)/python -m benchmarks $(ONLY)

exercises: .venv/.installed
	$(BIN)/python tools/sync_exercises.py

clean:
	rm -rf _build

.venv/.installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else \
		"The book needs Python 3.11 or later. Name one, as in: make serve PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	touch $@

node_modules/.installed: package.json
	npm install
	touch $@
