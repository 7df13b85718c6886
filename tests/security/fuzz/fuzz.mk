# make fuzz: libFuzzer with ASan and UBSan on the parsers and the tuned arithmetic.

FUZZ_CC ?= clang-19
FUZZ_TARGETS ?= der pem key_file mcuboot encrypted intel_hex libecc_image points ciphers x509 \
    tool forms arithmetic

# CPU seconds for each target. FUZZ_RUNS, if given, is a number of inputs instead.
FUZZ_SECONDS ?= 60
FUZZ_RUNS ?=
FUZZ_SEED ?= 1

FIELD_INCLUDE := 'include "fp/generated/'
FUZZ_TUNED = $(basename $(notdir $(shell grep -l $(FIELD_INCLUDE) src/curves/generated/*.c)))

# Unless CURVES says otherwise: every tuned curve, and an untuned one of each awkward kind.
FUZZ_AWKWARD := secp112r2 brainpoolP224r1 nums256w curve1174 gost_R3410_2001_CryptoPro_A_ParamSet \
    BIGN256V1 MIRACL_MNT6 MIRACL_CP2 B24_P477
FUZZ_CURVES = $(if $(filter file,$(origin CURVES)),$(FUZZ_TUNED) $(FUZZ_AWKWARD),$(CURVES))

# belt-hash brings BIGN and its key files into the build.
FUZZ_HASHES = $(if $(filter file,$(origin HASHES)),default belt_hash,$(HASHES))

FUZZ_CFLAGS := -O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all

fuzz-programs:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=$(FUZZ_CC) CHECKS=1 FUZZING=1 \
	    CURVES='$(FUZZ_CURVES)' HASHES='$(FUZZ_HASHES)' \
	    CFLAGS=$(call shell_quote,$(FUZZ_CFLAGS) $(CFLAGS)) \
	    $(BUILD)/fuzz/fuzzer $(BUILD)/fuzz/seeds.made

fuzz: fuzz-programs
	@SECONDS_EACH='$(FUZZ_SECONDS)' RUNS='$(FUZZ_RUNS)' SEED='$(FUZZ_SEED)' \
	    $(call watched,$(BUILD)/fuzz) sh tests/security/fuzz/run_fuzzers.sh $(BUILD)/fuzz $(FUZZ_TARGETS)

# A fixed number of inputs, in a build that is quick to compile.
fuzz-smoke:
	@$(MAKE) --no-print-directory fuzz BUILD=$(BUILD)/smoke FUZZ_RUNS=1500 CFLAGS=-O0 \
	    CURVES='secp256r1 secp112r2 edwards25519 alt_bn128 gost_R3410_2012_256_paramSetB BIGN256V1 MIRACL_MNT6' \
	    HASHES='sha256 sha512 belt_hash' \
	    SCHEMES='ecdsa gost bign ed25519 ecdh bls_minsig_pop rsa x509'

.PHONY: fuzz fuzz-smoke fuzz-programs

ifeq ($(FUZZING),1)
# Only code that branches on its input guides the fuzzer. Tracing the rest would just slow it down.
$(addprefix $(BUILD)/obj/,src/formats/% src/ec_utils/% src/curves/point% src/pairing/group_enc% \
    src/pairing/gt% src/keys/% src/sig/% tests/security/fuzz/fuzz_% \
    tests/security/fuzz/images/fuzz_%): OBJECT_FLAGS := -fsanitize=fuzzer-no-link

# Most of a run's time is spent in the arithmetic, so it is optimised whatever the level of the
# rest.
$(addprefix $(BUILD)/obj/src/,words/% nn/% fp/% cipher/%): OBJECT_FLAGS := -O1

FUZZ_TOOL_SOURCES := $(TOOL_SOURCES)
FIELD_MACHINES := $(FUZZ_TUNED:%=$(BUILD)/machines/%.c)

# The tool ends a failed command with exit, which fuzz_tool.c turns into a return.
# fuzz_key_file.c refuses passwords that are slow to try.
FUZZER_FLAGS := -fsanitize=fuzzer -Wl,--wrap=exit -Wl,--wrap=ecc99_pbes2_parse -lcrypto
$(call program,fuzzer,$(wildcard tests/security/fuzz/*.c tests/security/fuzz/*/*.c) \
    $(FIELD_MACHINES) \
    $(filter-out %/main.c,$(FUZZ_TOOL_SOURCES)),$$(FUZZER_FLAGS))

# ec_utils without randomness, so that the seeds are the same on every run.
$(call program,seed_tool,$(FUZZ_TOOL_SOURCES) tests/security/fuzz/fixed_random.c)

$(BUILD)/seeds.made: tests/security/fuzz/seeds.sh $(BUILD)/seed_tool
	@$(call claim)
	$(call show,SEED) $(call watched,$(BUILD)/seeds) \
	    sh tests/security/fuzz/seeds.sh $(abspath $(BUILD)/seed_tool) $(BUILD)/seeds && touch $@

$(BUILD)/machines/%.c: src/curves/generated/%.c tests/security/fuzz/fuzz.mk
	@$(call claim)
	@printf '%s\n' '#include "curves/curve_internal.h"' \
	    "#if ECC99_TUNING && defined(ECC99_WITH_$$(echo $* | tr '[:lower:]' '[:upper:]'))" \
	    "$$(grep $(FIELD_INCLUDE) $<)" '#define FIELD_CURVE (&ecc99_$*)' \
	    '#include "field_machine.h"' '#endif' >$@

$(call objects,$(FIELD_MACHINES)): OBJECT_FLAGS := -Itests/security/fuzz
.SECONDARY: $(FIELD_MACHINES)
endif
