# make ports-test: the ports of src/ports, compiled against this build and run.

PORTS ?= mcuboot psa secrets

ports-test: libs
	COMPILE=$(call shell_quote,$(LINK)) $(PYTEST) $(addprefix tests/ports/,$(PORTS))

# These options turn on every line of the back end.
MCUBOOT_FLAGS := -Isrc/ports/mcuboot -Itests/ports/mcuboot/stand_ins \
    $(addprefix -DMCUBOOT_,SIGN_EC256 SIGN_ED25519 ENC_IMAGES ENCRYPT_EC256 SWAP_SAVE_ENCTLV SWAP_USING_OFFSET)

tidy/src/ports/mcuboot/% tidy/tests/ports/mcuboot/%: TIDY_FLAGS = $(MCUBOOT_FLAGS)

PSA_FLAGS := -Isrc/ports/psa -isystem .mbedtls/$(firstword $(shell cat tests/ports/psa/mbedtls_versions.txt))/include

tidy/src/ports/psa/% tidy/tests/ports/psa/%: TIDY_FLAGS = $(PSA_FLAGS)
tidy/tests/ports/secrets/%: TIDY_FLAGS = $(MCUBOOT_FLAGS) $(PSA_FLAGS)

.PHONY: ports-test
