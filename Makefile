PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
IS_RECENT := import sys; sys.exit(sys.version_info < (3, 11))

.PHONY: run test lint bench study locale wheel vocabulary screenshots schema mutate site windows wine

run: .venv/.run  ## Start the table
	$(BIN)/szilank serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev  ## ARGS=odds runs one part; benchmarks/__main__.py lists them
	$(BIN)/python -m benchmarks $(ARGS)

study: .venv/.dev  ## Measure the shipped tables of worth, and write the two studies in docs/
	$(BIN)/python -m studies.worth_tables
	$(BIN)/python -m studies.findings
	$(BIN)/python -m studies.initiative

locale: .venv/.dev  ## Bring the Hungarian catalogue up to date with the source
	$(BIN)/python -m tools.catalogue

vocabulary: .venv/.dev  ## Write docs/vocabulary.md
	$(BIN)/python -m tools.vocabulary

screenshots: .venv/.dev  ## Take the pictures in docs/images
	$(BIN)/python -m tools.screenshots

schema: .venv/.dev  ## Record the stored schema of a new format version
	$(BIN)/python -m tools.stored_schema

mutate: .venv/.dev  ## Make small changes to fight/ and rules/, and list those that no test notices
	$(BIN)/python -m tools.mutate $(ARGS)

wheel: .venv/.dev  ## Install a wheel and a git URL into fresh environments, and try them
	$(BIN)/python -m tools.check_install

site: .venv/.dev  ## Write the web build into dist/site. It needs Node.js and npm
	$(BIN)/python -m tools.site

windows: .venv/.dev  ## Write dist/szilank-windows.zip. It needs micromamba
	$(BIN)/python -m tools.windows

wine: .venv/.dev  ## Try that zip under Wine
	$(BIN)/python -m tools.wine

.venv/.run .venv/.dev: pyproject.toml
	@$(BIN)/python -c "$(IS_RECENT)" 2>/dev/null || $(PYTHON) -c "$(IS_RECENT)" || { echo "This needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12"; exit 1; }
	@$(BIN)/python -c "$(IS_RECENT)" 2>/dev/null || $(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".$(if $(filter %.dev,$@),[dev])"
	$(BIN)/python -m compileall -q src
	touch .venv/.run $@
