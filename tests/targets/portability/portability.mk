# make portability: the self tests under other compilers, processors and systems.

# Names from docs/porting.md, or all.
PLATFORMS ?= all

# Each platform has a configuration of its own, unless PORTABILITY_ARGS gives make variables.
# UPDATE=1 records the sizes of the avr and z80 programs for docs/footprint.md.
portability:
	@BUILD=$(call shell_quote,$(BUILD)/portability) PYTHON=$(call shell_quote,$(PYTHON)) \
	    MAKE_ARGS=$(call shell_quote,$(PORTABILITY_ARGS)) \
	    $(call watched,$(BUILD)/portability) bash tests/targets/portability/run_platforms.sh $(PLATFORMS)
.PHONY: portability

# Code for one platform is linted as its compiler sees it. Clang knows neither SDCC's keywords nor
# the header that expected.py writes.
tidy/%_windows.c: TIDY_FLAGS = --target=x86_64-w64-mingw32 -isystem /usr/x86_64-w64-mingw32/include
tidy/tests/targets/portability/avr.c tidy/tests/boards/atmega_cycles.c: TIDY_FLAGS = \
    --target=avr -mmcu=atmega1284p -nostdlibinc -isystem /usr/lib/avr/include
# Clang has no Xtensa target, and RISC-V has registers of the same names.
tidy/tests/targets/portability/xtensa.c: TIDY_FLAGS = --target=riscv32-unknown-elf -ffreestanding
tidy/tests/targets/portability/z80.c: TIDY_FLAGS = '-D__sfr=volatile unsigned char' '-D__at(port)='

TIDY_WITH_EXPECTED := $(addprefix tidy/tests/targets/portability/,small_verifier.c known_answers.c)
$(TIDY_WITH_EXPECTED): TIDY_FLAGS = -I$(BUILD)/portability
$(TIDY_WITH_EXPECTED): $(BUILD)/portability/expected.h

$(BUILD)/portability/expected.h: tests/targets/portability/expected.py
	@$(call claim) && $(PYTHON) $< secp256r1 >$@
