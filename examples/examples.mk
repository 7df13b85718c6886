# Builds the examples that run on the host. Each is one file or one folder, and is built only if the
# configuration has the curve, hash, schemes and cipher that it uses.

# $(call has,SELECTION,NAMES) is non-empty if SELECTION, such as $(CURVES), includes a member of the
# default set. NAMES is that member's name and aliases. Case, '-' and '_' are ignored.
folded = $(shell echo $(call shell_quote,$1) | LC_ALL=C tr '[:upper:]' '[:lower:]' | tr -d _-)
has = $(filter all default $(call folded,$2),$(call folded,$1))
names_of = $(shell grep -iE '^$1( |$$)' $2)

HAS_P256 := $(call has,$(CURVES),$(call names_of,secp256r1,scripts/make/generated/curve_names.txt))
HAS_BLS12_381 := $(call has,$(CURVES),$(call names_of,bls12_381,scripts/make/generated/curve_names.txt))
HAS_SHA256 := $(call has,$(HASHES),$(call names_of,sha256,scripts/make/generated/hash_names.txt))
HAS_ECDSA := $(call has,$(SCHEMES),$(call names_of,ecdsa,scripts/make/generated/scheme_names.txt))
HAS_ECDH := $(call has,$(SCHEMES),$(call names_of,ecdh,scripts/make/generated/scheme_names.txt))
HAS_AES := $(call has,$(CIPHERS),aes)

# These also link the sources of examples/numbers.
NUMBER_EXAMPLES := primality pollard_rho

IDENTITY_SCHEMES := $(if $(HAS_SHA256),$(if $(HAS_P256),eccsi) $(if $(HAS_BLS12_381),mpin sok))

EXAMPLES := $(NUMBER_EXAMPLES) \
    $(addprefix identity_based/,$(IDENTITY_SCHEMES)) \
    $(if $(HAS_P256),points) \
    $(if $(and $(HAS_P256),$(HAS_ECDH)),ecdh) \
    $(if $(and $(HAS_P256),$(HAS_SHA256),$(HAS_ECDSA)),sign_verify) \
    $(if $(and $(HAS_P256),$(HAS_SHA256),$(HAS_ECDSA),$(HAS_ECDH),$(HAS_AES)),key_agreement) \
    $(if $(and $(HAS_P256),$(HAS_SHA256),$(HAS_ECDH),$(HAS_AES)),seal_secret)

$(foreach name,$(EXAMPLES),\
    $(call program,examples/$(name),$(wildcard examples/$(name).c examples/$(name)/*.c \
        $(if $(filter $(name),$(NUMBER_EXAMPLES)),examples/numbers/*.c))))

all: examples
examples: $(EXAMPLES:%=$(BUILD)/examples/%)
.PHONY: examples
