# Checks the name in $(BUILD), and keeps two records in that folder: the files that make wrote
# there, and the variables with which the archives were last built.

ifneq ($(words $(BUILD)) $(words x$(BUILD)x),1 1)
$(error BUILD must name one folder, without spaces)
endif

# Recipes pass $(BUILD) to the shell unquoted, so "rm -f $@" would reach other files if the name held
# a wildcard or other shell syntax.
SHELL_SYNTAX := * ? [ { ( ) ; & | < > $$ ` ' " \ %
ifneq ($(strip $(filter -%,$(BUILD)) $(foreach c,$(SHELL_SYNTAX),$(findstring $c,$(BUILD)))),)
$(error BUILD must not start with - or contain any of $(SHELL_SYNTAX))
endif

# With CDPATH set, "cd $(BUILD)" could enter another project's folder of the same name.
unexport CDPATH

ifeq ($(realpath $(BUILD)),$(realpath .))
$(error BUILD must be a folder of its own, not the source tree)
endif

ifneq ($(filter ~%,$(BUILD)),)
$(error BUILD starts with ~, which only some commands expand; write $$HOME instead)
endif

# Every rule that writes in $(BUILD) starts with $(call claim). That records the target for "make
# clean", creates its folder, and stops the build if a file that make did not write is already
# there. $(call claim,FILES) claims further files. A command whose output files are not known in
# advance is prefixed with $(call watched,FOLDER), which records whatever the command creates in
# FOLDER.
made_files = OUTER_BUILD=$(call shell_quote,$(OUTER_BUILD)) \
    sh scripts/make/made_files.sh $1 $(call shell_quote,$(BUILD))
claim = $(call claim_files,$@ $1)
claim_files = $(call made_files,claim) $1
watched = $(call made_files,watch) $1

# If this build lies inside OUTER_BUILD, "make clean" there also cleans this one. OUTER_BUILD is the
# folder of the make that started this one, or else the default folder.
OUTER_BUILD := $(or $(ECC99_CALLING_BUILD),build)
export ECC99_CALLING_BUILD := $(abspath $(BUILD))

OPTIONS := PROFILE WORDSIZE NN_BITS STRICT BLINDING HARDENED WATCHDOG CHECKS VERIFY_ONLY \
    CURVES HASHES SCHEMES CIPHERS
RECORDED := $(OPTIONS) CROSS_COMPILE TARGET_FLAGS FREESTANDING WERROR \
    CC AR NM RANLIB CFLAGS CPPFLAGS LDFLAGS LDLIBS
RECORD := $(BUILD)/variables

GIVEN := $(foreach name,$(RECORDED),$(if $(filter command environment,$(origin $(name))),$(name)))

# "make BLINDING=1" followed by "sudo make install" must install what was built, so install and
# uninstall take any variable that they are not given from the last build's record. The variables
# are exported so that the sub-make for the shared library sees them too.
ifneq ($(MAKECMDGOALS),)
ifeq ($(filter-out install uninstall,$(MAKECMDGOALS)),)
INHERITED := $(filter-out $(GIVEN),$(filter $(RECORDED),$(shell cut -d= -f1 $(RECORD) 2>/dev/null)))
$(foreach name,$(INHERITED),$(eval export $(name) := $$(shell sed -n 's/^$(name)=//p' $(RECORD))))
$(if $(INHERITED),$(info As in the last build: $(foreach name,$(INHERITED),$(name)="$($(name))")))
endif
endif

$(RECORD): FORCE | $(BUILD)/selection.checked
	@$(call claim,$@.new)
	@printf '%s\n' $(foreach name,$(sort $(GIVEN) $(INHERITED)),\
	    $(call shell_quote,$(name)=$($(name)))) >$@.new && $(keep_if_same)
