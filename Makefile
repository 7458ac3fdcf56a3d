PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: install demo run test lint benchmark demo-game weights

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: install
	$(BIN)/riftstory demo

run: install
	$(BIN)/riftstory run

test: install
	$(BIN)/pytest --quiet --numprocesses auto

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: install
	$(BIN)/python -m tests.benchmarks

# Writes the made-up game that `riftstory demo` tells.
demo-game: install
	$(BIN)/python -m tests.support.demo_game

# Fits the shipped weights afresh, in a store of its own.
weights: export RIFTSTORY_DATA_DIR := $(VENV)/weights
weights: install
	$(if $(DATA),,$(error Name the folder of games: make weights DATA=path))
	rm -rf $(RIFTSTORY_DATA_DIR)
	$(BIN)/riftstory import $(DATA)/samples/*.json.gz $(DATA)/games $(DATA)/tables/*.csv.gz $(DATA)/tft $(DATA)/aram
	$(BIN)/riftstory refit --from-scratch
	cp $(RIFTSTORY_DATA_DIR)/models/*.npz models/shipped/
