# The checks of docs/security.md. All but ct-matrix follow the configuration.

SIDE := tests/security/side_channels
PROBE := $(BUILD)/$(SIDE)/probe
PROBE_SOURCES := $(wildcard $(SIDE)/probe*.c $(SIDE)/steps_*.c) $(SIDE)/planted_leaks.c \
    src/ec_utils/forms/digit_text.c

# The probe links the library's objects, not its archive, so that an LTO build needs no special
# archiver. Objects that handle no secret are left out.
NO_SECRETS := %_print known_answer self_test ext_random
PROBE_OBJECTS := $(call objects,$(PROBE_SOURCES)) \
    $(foreach object,$(call layer_objects,$(LAYERS)),\
        $(if $(filter $(NO_SECRETS),$(basename $(notdir $(object)))),,$(object)))

# Lazy binding would save all registers on the stack, at the first call of memset.
$(PROBE): $(PROBE_OBJECTS) $(BUILD)/link.flags
	@$(call claim)
	$(call show,LINK) $(LINK) -Wl,--gc-sections -Wl,-z,now -o $@ $(filter %.o,$^) $(LDLIBS)

# Two builds may leave traces on the stack, though never a copy of a secret. STRICT=1 has no
# noinline attribute to keep secret work in the frames that get wiped. BLINDING=1 ends by verifying
# the signature, which is public.
wipe-test: $(PROBE)
	@$(PYTHON) $(SIDE)/check.py stack $< $(if $(filter 1,$(STRICT) $(BLINDING)),--traces-allowed)

# Builds the library again, with the calls that declare a value public passed on to Valgrind.
CT_CHECKS := taint-test
ct-check:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/ct $(CT_CHECKS) \
	    CPPFLAGS=$(call shell_quote,$(CPPFLAGS) -include $(SIDE)/declassify.h)

taint-test: $(PROBE)
	@$(PYTHON) $(SIDE)/check.py taint $< $(CT_ARGS)

ct-matrix:
	@$(call watched,$(BUILD)/ct-matrix) \
	    $(PYTHON) $(SIDE)/matrix.py --build $(BUILD)/ct-matrix $(CT_ARGS)

SPIED := secret_ops_of g2_secret_ops_of gt_ops_of pair_unblinded scalar_mul mod_invert mont_invert \
    drbg_fill
SPY_FLAGS := $(patsubst %,-Xlinker --wrap=ecc99_%,$(SPIED))
$(call program,$(SIDE)/test_blinding,$(SIDE)/test_blinding.c $(SIDE)/spy.c $(UNIT_SUPPORT),$(SPY_FLAGS))
$(call program,$(SIDE)/test_blinded_arithmetic,\
    $(SIDE)/test_blinded_arithmetic.c $(SIDE)/spy.c $(UNIT_SUPPORT) \
    $(foreach name,$(IDENTITY_SCHEMES),examples/identity_based/$(name)/$(name).c),$(SPY_FLAGS))

ifeq ($(BLINDING),1)
blinding-test: $(BUILD)/$(SIDE)/test_blinding $(BUILD)/$(SIDE)/test_blinded_arithmetic
	@sh tests/run_suites.sh $^
else
blinding-test:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/blinding BLINDING=1 $@
endif

.PHONY: wipe-test ct-check taint-test ct-matrix blinding-test
