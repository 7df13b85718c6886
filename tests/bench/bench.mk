# The benchmarks. docs/performance.md describes them; BENCH_ARGS=--help lists their options.

ifneq ($(filter bench bench-%,$(MAKECMDGOALS)),)
BENCH := $(BUILD)/tests/bench

# Each peer has a file in libraries/. Each variable here gives a header that shows whether the peer
# is installed, and then its linker flags.
peer_openssl   := openssl/param_build.h -lcrypto
peer_nettle    := nettle/curve448.h -lhogweed -lnettle -lgmp
peer_mbedtls   := mbedtls/ecdsa.h -lmbedcrypto
peer_wolfssl   := wolfssl/options.h -lwolfssl
peer_bearssl   := bearssl.h -lbearssl
peer_secp256k1 := secp256k1_ecdh.h -lsecp256k1
peer_sodium    := sodium.h -lsodium

has_header = $(shell $(CC) $(CPPFLAGS) -E -include $1 -x c /dev/null >/dev/null 2>&1 && echo yes)
BENCH_PEERS := $(foreach peer,openssl nettle mbedtls wolfssl bearssl secp256k1 sodium,\
    $(if $(call has_header,$(firstword $(peer_$(peer)))),$(peer)))

# tests/python.mk, which chooses PYTHON, is read before this file.
BENCH_PEERS += $(shell $(PYTHON) -c 'import blspy' 2>/dev/null && echo blst)

$(BENCH)/peers: FORCE
	@$(call claim,$@.new)
	@echo $(BENCH_PEERS) >$@.new && $(keep_if_same)

$(call objects,tests/bench/libraries.c): $(BENCH)/peers
$(call objects,tests/bench/libraries.c): OBJECT_FLAGS = \
    '-DPEERS=$(foreach peer,$(BENCH_PEERS),PEER($(peer)))'

$(call program,tests/bench/compare,\
    $(patsubst %,tests/bench/%.c,compare cross_check libraries timing workload) \
    $(patsubst %,tests/bench/libraries/%.c,ecc99 $(BENCH_PEERS)),\
    $(foreach peer,$(BENCH_PEERS),$(filter -l%,$(peer_$(peer)))))

$(call program,tests/bench/many,tests/bench/many.c tests/bench/timing.c)
COMPARISONS := $(BENCH)/compare $(BENCH)/many

SWEEP_SOURCES := $(wildcard tests/bench/sweep*.c) tests/bench/timing.c
$(call program,tests/bench/sweep,$(SWEEP_SOURCES))

# The sweep again, over the whole archive as a shared library. That needs CFLAGS=-fPIC.
$(BENCH)/libecc99.so: $(BUILD)/libsign.a $(BUILD)/link.flags
	@$(call claim)
	$(call show,LINK) $(LINK) -shared -o $@ -Wl,--whole-archive $< -Wl,--no-whole-archive

$(BENCH)/sweep-shared: $(call objects,$(SWEEP_SOURCES)) $(BENCH)/libecc99.so
	@$(call claim)
	$(call show,LINK) $(LINK) -o $@ $(filter %.o,$^) -L$(@D) -lecc99 '-Wl,-rpath,$$ORIGIN'

bench: $(COMPARISONS)
	@$(call watched,$(BUILD)/bench) $(PYTHON) tests/bench/bench.py --build $(BUILD) $(BENCH_ARGS)

bench-sweep: $(BENCH)/sweep
	@$(call watched,$(BUILD)/bench) $(PYTHON) tests/bench/sweep.py --build $(BUILD) $(BENCH_ARGS)

bench-test: $(COMPARISONS) $(BENCH)/sweep
	CC=$(call shell_quote,$(CC)) $(PYTEST) tests/bench

bench-programs: $(addprefix $(BENCH)/,$(BENCH_PROGRAMS))

# The report also needs a Clang build, one with every curve, and a static and a shared P-256 library.
BENCH_CLANG ?= clang-19
bench_build = $(MAKE) --no-print-directory bench-programs BUILD=$(BUILD)/bench/$1 \
    BENCH_PROGRAMS='$2'
LINKING := CURVES=secp256r1 HASHES=sha256 SCHEMES='ecdsa ecdh'

bench-builds: $(COMPARISONS)
	+@$(call bench_build,clang,compare many) CC=$(BENCH_CLANG)
	+@$(call bench_build,all,compare sweep) CURVES=all HASHES=all
	+@$(call bench_build,static,sweep) $(LINKING)
	+@$(call bench_build,shared,sweep-shared) $(LINKING) CFLAGS=$(call shell_quote,-fPIC $(CFLAGS))

bench-report: bench-builds
	@$(call watched,$(BUILD)/bench) $(PYTHON) tests/bench/report.py --build $(BUILD) $(BENCH_ARGS)

# The report's part on pairings alone, from a build that has every pairing curve and little else.
PAIRING_CURVES = $(patsubst src/pairing/generated/%_pairing.c,%,\
    $(wildcard src/pairing/generated/*_pairing.c))

bench-pairings:
	+@$(call bench_build,pairings,sweep) CURVES='$(PAIRING_CURVES)' HASHES=sha256 CIPHERS=none \
	    SCHEMES='bls_minpk_basic bls_minsig_basic'
	@$(PYTHON) tests/bench/pairing_report.py --build $(BUILD)/bench/pairings $(BENCH_ARGS)
endif

.PHONY: bench bench-sweep bench-test bench-programs bench-builds bench-report bench-pairings
