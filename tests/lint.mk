# make lint: the formatters and linters over all hand-written code, and the structural checks.

CLANG_FORMAT ?= clang-format-19
CLANG_TIDY ?= clang-tidy-19
SHELLCHECK ?= shellcheck

hand_written = $(sort $(shell find include src tests examples scripts zephyr \
    -name generated -prune -o -name '$1' -print))

# Code for a board is checked as the board's compiler sees it.
tidy/tests/boards/% tidy/tests/targets/footprint/% tidy/examples/secure_boot/% tidy/examples/cosign/% \
    tidy/examples/identity/%: TIDY_FLAGS = \
    --target=$(if $(findstring riscv,$@),riscv32-unknown-elf,thumbv7em-none-eabi) \
    -ffreestanding -Wno-unknown-attributes -Itests/boards -Iexamples/secure_boot

lint: lint-format lint-tidy lint-shell lint-python lint-layers lint-tree lint-generated

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(call hand_written,*.[ch])

# Each source is a target of its own, so that make -j checks them in parallel.
lint-tidy: $(HEADERS)
	@$(MAKE) --no-print-directory $(addprefix tidy/,$(call hand_written,*.c))

# A few loops over text have unboundedly many paths, on which the analyser would spend its whole
# default budget.
ANALYSER_LIMIT := -Xclang -analyzer-config -Xclang max-nodes=75000

tidy/%.c: $(HEADERS) FORCE
	@out=$$($(CLANG_TIDY) --quiet $*.c -- -std=c99 -I$(BUILD)/include -Isrc $(ANALYSER_LIMIT) \
	    $(TIDY_FLAGS) 2>&1) || { echo "$$out"; exit 1; }

lint-shell:
	@$(SHELLCHECK) --external-sources .ci/run $(call hand_written,*.sh)

lint-python:
	@$(PYTHON) -m ruff check $(call hand_written,*.py)
	@$(PYTHON) -m ruff format --check $(call hand_written,*.py)
	@$(PYTHON) -m mypy scripts src/ports/python

lint-layers:
	@$(PYTHON) scripts/check_layers.py

lint-tree:
	@$(PYTHON) scripts/check_tree.py

lint-generated:
	@$(PYTHON) scripts/generate.py --check

.PHONY: lint lint-format lint-tidy lint-shell lint-python lint-layers lint-tree lint-generated
