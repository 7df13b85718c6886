# make coverage: how much of the hand-written core the tests reach. See docs/coverage.md.

COVERAGE_CC ?= clang-19
LLVM_COV ?= llvm-cov-19
LLVM_PROFDATA ?= llvm-profdata-19

# Unused inline functions are compiled too, or llvm-cov would count their blank lines. The counters
# keep some loops from being unrolled as asked, which is no fault.
ifeq ($(COVERAGE),1)
ALL_CFLAGS += -fprofile-instr-generate=$(abspath $(BUILD))/profiles/%m.profraw -fcoverage-mapping \
    -femit-all-decls -Wno-pass-failed
endif

MEASURED = $(MAKE) -j1 COVERAGE=1 CC=$(COVERAGE_CC) HASHES=all SCHEMES=all

# The oracle tests on one curve of each kind: all of them would take minutes more.
COVERAGE_ORACLES := not (test_tool or test_fields) and (secp256r1 or secp224k1 or secp112r2 or \
    25519 or alt_bn128 or BN_P158 or test_tiny_schemes or test_bip340 or test_eddsa or test_xdh or \
    test_bign or test_bulk or test_rsa or test_x509 or test_nn or test_hashes or \
    test_ciphers)

coverage: coverage-fast coverage-small
	$(MAKE) coverage-report 'COVERED=$(BUILD)/coverage/fast $(BUILD)/coverage/small' COVERAGE_ARGS=

coverage-fast:
	$(MEASURED) BUILD=$(BUILD)/coverage/fast CURVES=all 'PYTEST_ARGS=-k "$(COVERAGE_ORACLES)"' \
	    coverage-reset test oracle-test

# The code that the first build leaves out.
coverage-small:
	$(MEASURED) BUILD=$(BUILD)/coverage/small PROFILE=small BLINDING=1 WORDSIZE=32 \
	    'CURVES=secp256r1 secp224k1 edwards25519 curve25519 BN_P158' \
	    coverage-reset test blinding-test

coverage-reset:
	@$(call watched,$(BUILD)/profiles) true && rm -f $(BUILD)/profiles/*.profraw

# make coverage checks the list of unreachable branches against its own two builds. Any other build
# also misses branches that are reachable, so by default only a partial check is made.
COVERAGE_ARGS := --partial

# The report's own tests come first: they show that it can fail.
COVERAGE_TOOLS = COVERAGE_CC=$(COVERAGE_CC) LLVM_COV=$(LLVM_COV) LLVM_PROFDATA=$(LLVM_PROFDATA)
coverage-report:
	@$(COVERAGE_TOOLS) $(PYTHON) -m pytest -q tests/security/coverage
	@$(COVERAGE_TOOLS) $(PYTHON) tests/security/coverage/coverage_report.py $(COVERAGE_ARGS) $(or $(COVERED),$(BUILD))

.PHONY: coverage coverage-fast coverage-small coverage-reset coverage-report
