# Packages the sources: make dist writes a tarball, make single-file one .c and one .h file, and
# make arduino a library for the Arduino IDE.

DIST := ecc99-$(VERSION)
DIST_CONTENTS := .ci .clang-format .clang-tidy CHANGELOG.md CMakeLists.txt Kconfig LICENSE Makefile \
    README.md docs examples idf_component.yml include library.json pyproject.toml scripts src tests \
    zephyr
TARBALL := $(BUILD)/$(DIST).tar.gz

dist:
	@$(call claim_files,$(TARBALL))
	@stage=$$(mktemp -d) && trap 'rm -rf "$$stage"' EXIT && mkdir "$$stage/$(DIST)" && \
	    cp -R $(DIST_CONTENTS) "$$stage/$(DIST)" && \
	    find "$$stage" \( -name __pycache__ -o -name '.*_cache' \) -prune -exec rm -rf {} + && \
	    (cd "$$stage" && tar cf $(DIST).tar $(DIST)) && gzip -9nc "$$stage/$(DIST).tar" >$(TARBALL)
	@echo $(TARBALL)

single-file: $(BUILD)/selection.checked
	@$(call claim_files,$(BUILD)/single-file/ecc99.c $(BUILD)/single-file/ecc99.h)
	@$(PYTHON) scripts/single_file.py --include $(BUILD)/include --out $(BUILD)/single-file \
	    $(call layer_sources,$(call layers_of,sign)) $(call layer_sources,$(HOST_LAYERS))

# A sketch cannot configure a library, so these defaults suit a small board. Variables that the user
# gives replace them. Other curves need other hashes and schemes, so with CURVES those two keep
# make's own defaults.
ARDUINO_DEFAULTS := PROFILE=small CIPHERS=none $(if $(filter CURVES,$(GIVEN)),,CURVES=P-256 HASHES=sha256)
ARDUINO_SCHEMES := $(if $(filter 1,$(VERIFY_ONLY)),ecdsa,'ecdsa ecdh')
ARDUINO_OPTIONS := $(filter-out $(addsuffix =%,$(GIVEN)),$(ARDUINO_DEFAULTS)) \
    $(if $(filter SCHEMES CURVES,$(GIVEN)),,SCHEMES=$(ARDUINO_SCHEMES)) \
    $(foreach name,$(filter $(OPTIONS),$(GIVEN)),$(name)=$(call shell_quote,$($(name))))
ARDUINO_ARCHIVE := $(BUILD)/$(DIST)-arduino.zip

arduino:
	@$(MAKE) --no-print-directory single-file BUILD=$(BUILD)/arduino FREESTANDING=1 $(ARDUINO_OPTIONS)
	@$(call claim_files,$(ARDUINO_ARCHIVE))
	@$(PYTHON) scripts/arduino_library.py --configuration $(call shell_quote,$(strip $(ARDUINO_OPTIONS))) \
	    $(BUILD)/arduino/single-file $(ARDUINO_ARCHIVE)

.PHONY: dist single-file arduino
