# Each target does its own set-up, in .venv. Only Python 3.11+ and make are needed.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
INSTALL := PIP_COMPILE=false "$(BIN)/python" -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := "$(BIN)/pytest" --numprocesses auto --dist worksteal $(ARGS)
NPM := PATH="$(BIN):$$PATH" npm --prefix web
EXTRACT := "$(BIN)/pybabel" --quiet extract --add-comments Translators: --add-location file --omit-header src/fifteentwo
MESSAGES := src/fifteentwo/locales/messages.pot
CLIENT := $(shell find web -name node_modules -prune -o -type f ! -name schema.d.ts -print)
# The client's packs hold these too.
CLIENT += $(shell find src -name built -prune -o \( -name '*.py' -o -name '*.json' -o -name '*.npz' -o -name '*.wasm' -o -name '*.po' \) -print)
# Modules are compiled as they are first imported. If that were not kept, every start would take seconds longer.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play serve site test test-all lint format messages client kernels derived libraries package

play: .venv/game
	"$(BIN)/fifteentwo"

# Open to the home network from the start, with no tap on "Let phones join".
serve: .venv/game
	"$(BIN)/fifteentwo" serve --host 0.0.0.0

# For any static host. `make site CLUB=https://…` links to a server for online play.
site: .venv/game
	"$(BIN)/fifteentwo" site site $${CLUB:+--club "$$CLUB"}

# All that needs no browser.
test: client
	$(NPM) test
	$(PYTEST) -m "not in_browser"

# These spend much of their time waiting, so three at once keep two cores busy. More would stall them.
test-all: test
	PYTEST_XDIST_AUTO_NUM_WORKERS=3 $(PYTEST) -m in_browser

lint: web/node_modules/.package-lock.json
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	$(EXTRACT) --output-file .venv/messages.pot
	@diff $(MESSAGES) .venv/messages.pot || { echo 'The list of messages is stale: run `make messages`.'; false; }
	"$(BIN)/python" -m tools.translations check
	"$(BIN)/python" -m fifteentwo.api.openapi | $(NPM) run --silent types
	$(NPM) run --silent check
	$(NPM) run --silent lint

format: web/node_modules/.package-lock.json
	"$(BIN)/ruff" format .
	$(NPM) run --silent format

# The two lists of messages, and each language's catalogues. It prints what is left to translate.
messages: web/node_modules/.package-lock.json
	$(EXTRACT) --output-file $(MESSAGES)
	$(NPM) run --silent messages
	"$(BIN)/python" -m tools.translations

client: web/node_modules/.package-lock.json
	"$(BIN)/python" -m tools.catalogues
	$(NPM) run --silent build

# The kernels as WebAssembly, which are committed. Only this needs a linker, and Zig's comes as a Python package.
kernels: .venv/tools
	$(INSTALL) ziglang==0.16.0
	"$(BIN)/python" -m tools.kernels "$(BIN)/python" -m ziglang wasm-ld

# After `fifteentwo train`: the data and the docs' tables that are worked out from the tables. It takes most of an hour.
derived: .venv/tools
	"$(BIN)/python" -m tools.derived $(ARGS)

.venv/bin/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Installing builds the client, so it is done again when the client changes.
.venv/game: pyproject.toml constraints.txt $(CLIENT) | .venv/bin/pip
	@echo "Setting up. The first time takes a minute or two."
	@$(MAKE) --no-print-directory --jobs=2 libraries package
	@touch $@

# These two go side by side: pip alone would fetch no library until the client was built.
libraries: | .venv/bin/pip
	@"$(BIN)/python" -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")' \
		<pyproject.toml >.venv/libraries.txt
	$(INSTALL) --requirement .venv/libraries.txt

package: | .venv/bin/pip
	$(INSTALL) --no-deps --editable .

.venv/tools: pyproject.toml constraints.txt | .venv/bin/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/game

web/node_modules/.package-lock.json: web/package-lock.json .venv/tools
	$(NPM) ci
