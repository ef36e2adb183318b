PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
CATALOGUE := src/szilank/text/locale

.PHONY: run test lint bench study locale wheel vocabulary screenshots schema mutate

run: .venv/.run  ## Start the table
	$(BIN)/szilank serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev  ## ARGS=odds, encounters, table, campaign or loading runs one part
	$(BIN)/python -m benchmarks $(ARGS)

study: .venv/.dev  ## Write docs/initiative-study.md and its charts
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

.venv/.run .venv/.dev: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".$(if $(filter %.dev,$@),[dev])"
	$(BIN)/python -m compileall -q src
	touch .venv/.run $@
