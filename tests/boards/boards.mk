# Programs on emulated microcontrollers. BOARD picks one; the library's options apply as usual.

BOARD ?= cortex-m4
BOARDS := cortex-m0 cortex-m3 cortex-m4 cortex-m23 cortex-m33 rv32imc rv32i

# For each: the toolchain's prefix, its flags, the board's own sources and its memory map.
cortex-m0_TOOLS := arm-none-eabi-
cortex-m0_FLAGS := -mcpu=cortex-m0 -mthumb
cortex-m0_FILES := cortex_m.c microbit.c microbit.ld

cortex-m3_TOOLS := arm-none-eabi-
cortex-m3_FLAGS := -mcpu=cortex-m3 -mthumb
cortex-m3_FILES := cortex_m.c mps2.c mps2.ld

cortex-m4_TOOLS := arm-none-eabi-
cortex-m4_FLAGS := -mcpu=cortex-m4 -mthumb
cortex-m4_FILES := cortex_m.c mps2.c mps2.ld

cortex-m23_TOOLS := arm-none-eabi-
cortex-m23_FLAGS := -mcpu=cortex-m23 -mthumb
cortex-m23_FILES := cortex_m.c mps2.c mps2_an505.ld

cortex-m33_TOOLS := arm-none-eabi-
cortex-m33_FLAGS := -mcpu=cortex-m33 -mthumb -mfloat-abi=soft
cortex-m33_FILES := cortex_m.c mps2.c mps2_an505.ld

rv32imc_TOOLS := riscv64-unknown-elf-
rv32imc_FLAGS := -march=rv32imc_zicsr -mabi=ilp32
rv32imc_FILES := riscv.c virt.ld
rv32imc_LIBGCC := $$($(rv32imc_TOOLS)gcc -march=rv32im -mabi=ilp32 -print-libgcc-file-name)

rv32i_TOOLS := riscv64-unknown-elf-
rv32i_FLAGS := -march=rv32i_zicsr -mabi=ilp32
rv32i_FILES := riscv.c virt.ld
rv32i_LIBGCC := $$($(rv32i_TOOLS)gcc -march=rv32i -mabi=ilp32 -print-libgcc-file-name)

BOARD_BUILD := $(BUILD)/boards/$(BOARD)
BOARD_TOOLS := $($(BOARD)_TOOLS)
BOARD_CC ?= $(BOARD_TOOLS)gcc
BOARD_FILES := $(addprefix tests/boards/,start.c stack.c string.c insecure_random.c $($(BOARD)_FILES))
BOARD_RUN := sh tests/boards/run.sh $(BOARD)

# The host's compiler and flags must not reach this build; BOARD_CC and BOARD_CFLAGS do.
board-libs:
	$(if $(BOARD_TOOLS),,$(error unknown BOARD '$(BOARD)'. Choose from: $(BOARDS)))
	@$(MAKE) --no-print-directory $(BOARD_BUILD)/libsign.a BUILD=$(BOARD_BUILD) \
	    CROSS_COMPILE=$(BOARD_TOOLS) FREESTANDING=1 \
	    CC='$(BOARD_CC)' AR=$(BOARD_TOOLS)ar RANLIB= \
	    TARGET_FLAGS='$($(BOARD)_FLAGS)' CFLAGS=$(call shell_quote,$(BOARD_CFLAGS)) CPPFLAGS=

# $(call board_image,NAME,SOURCES) links $(BOARD_BUILD)/NAME.elf against the board's libsign.a.
define board_image_rule
$(BOARD_BUILD)/$1.elf: $2 $(BOARD_FILES) board-libs
	@$$(call claim)
	$$(call show,LINK) $$$$(cat $(BOARD_BUILD)/compile.flags) -Itests/boards -o $$@ \
	    $$(filter %.c,$$^) -nostdlib -Wl,--gc-sections -Ltests/boards -T $$(filter %.ld,$$^) \
	    $(BOARD_BUILD)/libsign.a $$(or $$($(BOARD)_LIBGCC),-lgcc)
endef
board_image = $(eval $(call board_image_rule,$1,$2))

$(call board_image,check_board,tests/boards/check_board.c)
$(call board_image,ec_self_tests,$(wildcard src/ec_self_tests/*.c))

# The arguments of ec_self_tests. In perf mode a microsecond stands for 1,000 instructions.
MCU_ARGS ?= vectors rand

mcu-test: $(BOARD_BUILD)/check_board.elf $(BOARD_BUILD)/ec_self_tests.elf
	@$(BOARD_RUN) $(BOARD_BUILD)/check_board.elf
	@$(BOARD_RUN) $(BOARD_BUILD)/check_board.elf fault >/dev/null; \
	    [ $$? -eq 70 ] || { echo 'not ok a fault reaches the host'; exit 1; }
	@$(BOARD_RUN) $(BOARD_BUILD)/ec_self_tests.elf $(MCU_ARGS)

.PHONY: board-libs mcu-test
