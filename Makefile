# ecc99. "make help" lists the targets; docs/configuration.md explains the variables.

BUILD ?= build
include scripts/make/build_folder.mk

PROFILE  ?= fast
WORDSIZE ?=
NN_BITS  ?=
STRICT   ?= 0
BLINDING ?= 0
HARDENED ?= 0
WATCHDOG ?= 0
CHECKS   ?= 0
VERIFY_ONLY ?= 0
CURVES   ?= default
HASHES   ?= default
SCHEMES  ?= default
CIPHERS  ?= default

VERSION := $(shell sed -n 's/.*define ECC99_VERSION "\(.*\)"/\1/p' include/ecc99/base.h)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:

include scripts/make/toolchain.mk
include scripts/make/library.mk
include scripts/make/shared.mk
include scripts/make/install.mk
include scripts/make/package.mk

ifeq ($(FREESTANDING),1)
all: libs
else ifeq ($(VERIFY_ONLY),1)
include scripts/make/verify_only.mk
else
all: libs programs
include scripts/make/programs.mk
include $(wildcard examples/*.mk tests/*.mk tests/*/*.mk tests/*/*/*.mk)
endif

debug:
	$(MAKE) BUILD=$(BUILD)/debug CHECKS=1 CFLAGS="-g $(CFLAGS)" all

generate:
	$(PYTHON) scripts/generate.py

clean:
	@$(call made_files,clean)

help:
	@echo 'make              the four archives, ec_utils, ec_self_tests and the examples'
	@echo 'make libs         the archives only'
	@echo 'make shared       libecc99.so'
	@echo 'make dll          ecc99.dll, with MinGW'
	@echo 'make debug        a build with run-time assertions, in $$(BUILD)/debug'
	@echo 'make demo         make a key, sign a file, verify it, and show that a changed copy is refused'
	@echo 'make test         the tests that need only a C compiler'
	@echo 'make install      the headers, the libraries and ec_utils, under $$(DESTDIR)$$(PREFIX)'
	@echo 'make uninstall    remove the files that make install installed'
	@echo 'make single-file  ecc99.c and ecc99.h, for this configuration'
	@echo 'make arduino      a library for the Arduino IDE'
	@echo 'make dist         a tarball of the sources'
	@echo 'make secure-boot  a bootloader accepts and refuses images on an emulated Cortex-M4'
	@echo 'make cosign       three parties sign an image, and an emulated Cortex-M4 boots it'
	@echo 'make identity     an emulated Cortex-M4 requests a certificate, and checks a chain'
	@echo 'make mcu-test     the self tests on an emulated Cortex-M4'
	@echo 'make conformance  run the public test vectors in the folder VECTORS=DIR'
	@echo 'make ct-check     look for branches and addresses that depend on secrets, under Valgrind'
	@echo 'make ct-boards    check that every key takes the same time on microcontrollers'
	@echo 'make glitch-test  skip single instructions of a boot, with and without HARDENED=1'
	@echo 'make footprint    measure flash, stack and instruction counts on microcontrollers'
	@echo 'make bench        time ecc99 and other installed libraries; BENCH_ARGS=--help lists options'
	@echo 'make clean        remove the files that make wrote in $$(BUILD)'
	@echo
	@echo 'docs/testing.md lists the other checks, and docs/contributing.md the targets for developers.'

.PHONY: all debug generate clean help FORCE

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
