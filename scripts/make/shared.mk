# make shared: the contents of libsign.a as a shared library, which exports only what the public
# headers declare. Except on Windows, the sources are compiled again with -fPIC, in $(BUILD)/pic.

# Raise the number when the ABI changes, so that programs linked with the last release would break.
SONAME := libecc99.so.1
SHARED_LIBRARY := $(if $(WINDOWS),ecc99.dll,$(SONAME).$(patsubst 0.%,%,$(VERSION)))
SHARED_FLAGS := $(if $(WINDOWS),-static-libgcc,-Wl$(comma)-soname$(comma)$(SONAME))
PIC_ARCHIVE := $(if $(WINDOWS),$(BUILD),$(BUILD)/pic)/libsign.a

shared: $(BUILD)/$(SHARED_LIBRARY)
dll: $(if $(WINDOWS),shared)
	$(if $(WINDOWS),,$(error make dll needs MinGW, as in CROSS_COMPILE=x86_64-w64-mingw32-))
.PHONY: shared dll

$(BUILD)/pic/libsign.a: FORCE
	@$(MAKE) --no-print-directory BUILD=$(@D) CFLAGS=$(call shell_quote,-fPIC $(CFLAGS)) $@

# The linker's version script. It exports each symbol of the archive that a public header mentions.
$(BUILD)/exports.map: $(PIC_ARCHIVE) $(HEADERS)
	@$(call claim,$@.declared)
	@$(CC) -I$(BUILD)/include $(CPPFLAGS) $(TARGET_FLAGS) -E -x c $(BUILD)/include/ecc99/ecc99.h \
	    | tr -cs 'A-Za-z0-9_' '\n' | grep '^ecc99_' >$@.declared
	@{ echo '{ global:'; $(NM) -gP $< | awk '$$2 ~ /^[A-TV-Z]$$/ { sub(/^_/, ""); print $$1 }' \
	    | grep -xFf $@.declared | sed 's/.*/    &;/'; echo 'local: *; };'; } >$@

$(BUILD)/$(SHARED_LIBRARY): $(PIC_ARCHIVE) $(BUILD)/exports.map $(BUILD)/link.flags
	@$(call claim,$(if $(WINDOWS),,$(BUILD)/$(SONAME) $(BUILD)/libecc99.so))
	$(call show,LINK) $(LINK) -shared $(SHARED_FLAGS) -Wl,--version-script=$(BUILD)/exports.map \
	    -o $@ -Wl,--whole-archive $< -Wl,--no-whole-archive $(LDLIBS)
	@$(if $(WINDOWS),,ln -sf $(@F) $(BUILD)/$(SONAME) && ln -sf $(SONAME) $(BUILD)/libecc99.so)
