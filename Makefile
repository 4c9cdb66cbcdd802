# Every target sets up what it needs in .venv. It takes Python 3.11 or newer.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal
READY := .venv/ready
EMULATOR := .venv/emulator
PLAYWRIGHT := .venv/playwright
SELENIUM := .venv/selenium
NODE_TOOLS := dev/node_modules/.package-lock.json

.PHONY: run test test-all lint test-micropython test-pico test-web bench bench-web soak deploy release lock

run: $(READY)
	$(BIN)/gooselight play $(ARGS)

test: $(READY)
	$(PYTEST) -m "not slow"

test-all: $(READY)
	$(PYTEST)

# The simulator names its code CIRCUITPY/..., and coverage.py looks for that along Python's path.
.PHONY: coverage
coverage: $(READY)
	mkdir -p .venv/drive
	ln -sfn ../../firmware .venv/drive/CIRCUITPY
	PYTHONPATH="$(CURDIR)/.venv/drive" $(PYTEST) --cov $(ARGS)

lint: $(EMULATOR) $(PLAYWRIGHT) lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/mypy
	$(BIN)/mypy firmware/lib/gooselight firmware/*.py
	$(BIN)/python -m tools.dialect
	$(BIN)/python -m tools.dead_code

# It needs npm, and Node.js 20.19 or newer.
.PHONY: lint-js
lint-js: $(READY) $(NODE_TOOLS)
	$(BIN)/python -m tools.older_scripts
	dev/node_modules/.bin/eslint --config dev/eslint.config.js --max-warnings 0 .
	dev/node_modules/.bin/tsc --project dev

MICROPYTHON ?= micropython
test-micropython: $(READY)
	$(BIN)/python -m tools.micropython_games $(MICROPYTHON)

# These two run real CircuitPython: from CIRCUITPYTHON_UF2, or else a download.
# With CIRCUITPYTHON_UF2_W, test-pico also plays a game on a Pico W.
test-pico: $(EMULATOR)
	$(BIN)/python -m picolab.speed_up
	$(BIN)/pytest -q -rs -n 2 --dist worksteal tests/emulator

bench: $(EMULATOR)
	$(BIN)/python -m picolab.speed_up
	$(BIN)/python -m picolab.bench $(ARGS)

# These two need npm, and Chromium: on the PATH, or named by CHROMIUM.
test-web: $(PLAYWRIGHT)
	$(BIN)/pytest -q tests/browser $(ARGS)

bench-web: $(PLAYWRIGHT)
	$(BIN)/python -m tools.web_bench
	$(BIN)/python -m tools.screen_bench

# Firefox needs geckodriver. WebKit needs WebKitWebDriver, and gets a display of its own if it can.
OWN_DISPLAY = $(and $(shell command -v xvfb-run),$(shell command -v dbus-run-session),xvfb-run -a dbus-run-session --)
.PHONY: test-browsers
test-browsers: $(SELENIUM)
	$(OWN_DISPLAY) $(BIN)/pytest -q -rs tests/other_browsers $(ARGS)

# Storm is only the peer that it is measured against, so pyproject.toml does not list it.
.PHONY: bench-odds
bench-odds: $(READY)
	$(BIN)/pip install --quiet stormpy==2.0.0
	$(BIN)/python -m tools.odds_bench

soak: $(READY)
	$(BIN)/python -m tools.soak $(ARGS)

deploy: $(READY)
	$(BIN)/gooselight deploy $(ARGS)

# ARGS may name CircuitPython images, to make UF2 files too.
release: $(READY)
	$(BIN)/python -m tools.release $(ARGS)

# Checks the KiCad project in hardware/, and exports the files to order. It needs KiCad 9.
KICAD_CLI ?= kicad-cli
.PHONY: carrier
carrier: $(READY)
	$(BIN)/python -m tools.carrier $(KICAD_CLI)

# Pins every dependency for each Python, after a change to pyproject.toml. Pins that fit are kept.
lock: $(READY)
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet -o constraints.txt

$(EMULATOR): $(READY)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev,pico]"
	touch $@

$(PLAYWRIGHT): $(READY)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev,browser]"
	touch $@

$(SELENIUM): $(PLAYWRIGHT)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev,other-browsers]"
	touch $@

$(NODE_TOOLS): dev/package.json dev/package-lock.json
	cd dev && npm ci --ignore-scripts --no-audit --no-fund

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
