# make secure-boot: a bootloader, a signed application and an encrypted update on an emulated Cortex-M4.

BOOT_SOURCE := examples/secure_boot
BOOT_BUILD := $(BUILD)/secure_boot

secure-boot-libs:
	+@$(call device_libs,$(BOOT_BUILD),PROFILE=small CURVES=secp256r1 SCHEMES='ecdsa ecdh' \
	    CIPHERS=aes HARDENED=1)

$(BOOT_BUILD)/release.pem $(BOOT_BUILD)/device.pem: | $(BUILD)/ec_utils secure-boot-libs
	@$(call claim)
	$(BUILD)/ec_utils keygen --curve P-256 --out $@

$(BOOT_BUILD)/release_key.c: $(BOOT_BUILD)/release.pem
	@$(call claim)
	$(BUILD)/ec_utils pubkey --key $< --format c --name release_key --force --out $@

$(BOOT_BUILD)/device_key.c: $(BOOT_BUILD)/device.pem
	@$(call claim)
	$(BUILD)/ec_utils convert --key $< --format c --name device_key --force --out $@

BOOT_PROGRAMS := $(BOOT_BUILD)/bootloader.elf $(BOOT_BUILD)/application.elf
$(BOOT_BUILD)/bootloader.elf: $(BOOT_BUILD)/release_key.c $(BOOT_BUILD)/device_key.c \
    $(BOOT_SOURCE)/update.c $(BOOT_SOURCE)/flash.c
$(BOOT_PROGRAMS): $(BOOT_BUILD)/%.elf: $(BOOT_SOURCE)/%.c secure-boot-libs
	@$(call claim)
	$(call device_link,$(BOOT_SOURCE))

$(BOOT_PROGRAMS:.elf=.bin): %.bin: %.elf
	@$(call claim)
	@$(DEVICE_TOOLS)objcopy -O binary $< $@

secure-boot: $(BUILD)/ec_utils $(BOOT_PROGRAMS:.elf=.bin)
	@$(call watched,$(BOOT_BUILD)) \
	    sh $(BOOT_SOURCE)/demo.sh $(call shell_quote,$(abspath $(BUILD)/ec_utils)) $(BOOT_BUILD)

.PHONY: secure-boot secure-boot-libs
