# What the examples for an emulated Cortex-M4 share.

DEVICE_TOOLS := arm-none-eabi-
DEVICE_PLATFORM := examples/secure_boot

# $(call device_libs,FOLDER,OPTIONS) builds the library for the device in FOLDER. It sets every
# variable explicitly, so that options given for the host's build are not inherited.
device_libs = $(MAKE) --no-print-directory libs BUILD=$1 CROSS_COMPILE=$(DEVICE_TOOLS) \
    CC=$(DEVICE_TOOLS)gcc AR=$(DEVICE_TOOLS)ar RANLIB= FREESTANDING=1 \
    TARGET_FLAGS='-mcpu=cortex-m4 -mthumb' CFLAGS= CPPFLAGS= HASHES=sha256 \
    WORDSIZE= NN_BITS= STRICT=0 BLINDING=0 HARDENED=0 WATCHDOG=0 CHECKS=0 $2

# $(call device_link,FOLDER) makes bootloader.elf or application.elf with FOLDER's memory.ld. No libc
# is linked; string.c has the memcpy and memset that the compiler may call.
device_link = $(call show,LINK) $$(cat $(@D)/compile.flags) -I$(DEVICE_PLATFORM) -o $@ \
    $(filter %.c,$^) $(DEVICE_PLATFORM)/platform.c tests/boards/string.c -nostdlib \
    -Wl,--gc-sections -L$1 -L$(DEVICE_PLATFORM) -T $(basename $(@F)).ld $(@D)/libsign.a -lgcc
