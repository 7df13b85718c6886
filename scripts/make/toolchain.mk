# The tools and flags. The user's CFLAGS come last, so they override the defaults.

PYTHON ?= python3

ifeq ($(origin CC),default)
CC := $(if $(CROSS_COMPILE),$(CROSS_COMPILE)gcc,cc)
endif
ifeq ($(origin AR),default)
AR := $(CROSS_COMPILE)ar
endif
NM ?= $(CROSS_COMPILE)nm

# SDCC and tcc take different options from GCC and Clang.
SDCC := $(filter sdcc sdcc-%,$(notdir $(CC)))
TCC := $(filter tcc %-tcc,$(notdir $(CC)))

# The target is Windows if the compiler is MinGW, whichever system make runs on.
MACHINE := $(if $(SDCC)$(TCC),,$(shell $(CC) $(TARGET_FLAGS) -dumpmachine 2>&1))
WINDOWS := $(findstring mingw,$(MACHINE))
EXE := $(if $(WINDOWS),.exe)

# A toolchain without an operating system gets no programs and no default external_deps.
BARE_METAL := %-none-eabi- %-none-eabihf- %-elf- avr-
FREESTANDING ?= $(if $(SDCC)$(filter $(BARE_METAL),$(notdir $(CROSS_COMPILE))),1,0)

ifneq ($(SDCC),)
# -Dinline=      SDCC expands an inline function at every call, however large, and also keeps an
#                out-of-line copy. It also loses an enum that is declared inside such a function.
# --stack-auto   Without it, some of SDCC's targets keep local variables in static memory.
# --noinvariant  Without it, SDCC 4.2 hoists the clearing of a carry out of its loop, which makes
#                products wrong.
# Warnings 110 and 126 report dead code, which is expected wherever a condition is a constant of the
# configuration.
ALL_CFLAGS = --std-c99 $(if $(filter small,$(PROFILE)),--opt-code-size,--opt-code-speed) -Dinline= \
    --stack-auto --noinvariant --disable-warning 110 --disable-warning 126 \
    $(if $(filter 1,$(WERROR)),--Werror) $(TARGET_FLAGS) $(CFLAGS)
DEPENDENCY_FLAGS = -Wp,-MD,$(@:.o=.d),-MT,$@,-MP
else
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wcast-align -Wundef \
    -Wstrict-prototypes -Wmissing-prototypes $(if $(filter 1,$(WERROR)),-Werror)
OPTIMISE := $(if $(filter small,$(PROFILE)),-Os,-O2)

# On RISC-V, GCC's scheduling before register allocation causes so many spills that the code is both
# slower and larger. On a RISC-V microcontroller -Os then saves a tenth of the flash of PROFILE=fast,
# whose hot code is already written out, and costs 1% in time.
ifneq ($(and $(findstring riscv,$(notdir $(CC))),$(filter %gcc,$(CC))),)
OPTIMISE += -fno-schedule-insns $(if $(filter 1,$(FREESTANDING)),-Os)
endif

# For a microcontroller Clang reserves a register for a frame pointer, unlike GCC. Products on full
# limbs need every register.
ifneq ($(and $(findstring clang,$(notdir $(CC))),$(filter 1,$(FREESTANDING))),)
OPTIMISE += -fomit-frame-pointer
endif

# On bare-metal Arm, GCC and its C library give an enum as few bytes as it needs, and Clang four.
# GNU ld warns about every object that differs.
ENUMS := $(if $(and $(findstring clang,$(notdir $(CC))),$(findstring -none-eabi,$(MACHINE))),-fshort-enums)

ALL_CFLAGS = -std=c99 $(OPTIMISE) $(WARNINGS) -ffunction-sections -fdata-sections \
    $(if $(filter 1,$(FREESTANDING)),-ffreestanding) $(ENUMS) $(TARGET_FLAGS) $(CFLAGS)
DEPENDENCY_FLAGS := -MD $(if $(TCC),,-MP)
endif

COMPILE = $(CC) -I$(BUILD)/include -Isrc $(CPPFLAGS) $(ALL_CFLAGS)
LINK = $(CC) $(ALL_CFLAGS) $(LDFLAGS)

# V=1 shows whole commands.
ifeq ($(V),1)
show :=
else
show = @printf '  %-4s %s\n' $1 $@;
endif

comma := ,
shell_quote = '$(subst ','\'',$1)'

# Replaces $@ by $@.new only if they differ, so that unchanged options rebuild nothing.
keep_if_same = if cmp -s $@.new $@; then rm -f $@.new; else mv -f $@.new $@; fi

$(BUILD)/compile.flags: FORCE
	@$(call claim,$@.new)
	@printf '%s\n' $(call shell_quote,$(COMPILE)) >$@.new && $(keep_if_same)

$(BUILD)/link.flags: FORCE
	@$(call claim,$@.new)
	@printf '%s\n' $(call shell_quote,$(LINK) $(LDLIBS)) >$@.new && $(keep_if_same)
