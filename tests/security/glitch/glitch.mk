# make glitch-test [GLITCH_ARGS="--effort 10 m4-fast-gcc"]: skips single instructions of a boot.

# Each firmware has a configuration of its own, so MAKEFLAGS is cleared to keep this make's variables
# out of it.
glitch-test:
	@MAKEFLAGS= $(call watched,$(BUILD)/glitch) \
	    $(PYTHON) tests/security/glitch/glitch.py --out $(BUILD)/glitch $(GLITCH_ARGS)

tidy/tests/security/glitch/glitch_firmware.c: TIDY_FLAGS = --target=thumbv7em-none-eabi -ffreestanding
$(patsubst %,tidy/tests/security/glitch/%.c,glitch_driver emulated_core accelerator): TIDY_FLAGS = \
    -isystem "$$($(PYTHON) -c 'import unicorn; print(unicorn.__path__[0])')/include"

.PHONY: glitch-test
