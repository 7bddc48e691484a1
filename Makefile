# The one entry point; `make help` lists the commands. A folder's names.mk holds the names that it
# shares, and its other fragments hold rules. Neither kind depends on the order that it is read in.

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
MAKEFLAGS += -r --no-print-directory $(if $(filter 0,$(MAKELEVEL)),-j$(shell getconf _NPROCESSORS_ONLN))
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
.SECONDARY:

FRAGMENTS := $(filter-out tools/make/%,$(sort $(wildcard boards/*.mk fw/*.mk hw/*.mk \
    tools/*.mk tools/*/*.mk tests/*.mk tests/*/*.mk tests/*/*/*.mk)))
include tools/make/basics.mk

ifeq ($(filter clean,$(MAKECMDGOALS)),)
$(if $(filter-out help,$(MAKECMDGOALS)),$(call ask,tools/make/build_folder.sh claim $(call quote,$(BUILD))))
# Everything is compiled for one rate of the clock, so the other has a folder of its own.
$(if $(filter 75,$(CLOCK)),$(eval override BUILD := $(BUILD:%/75mhz=%)/75mhz))
include $(filter %/names.mk,$(FRAGMENTS)) $(filter-out %/names.mk,$(FRAGMENTS))
help: ; @cat tools/setup/help.txt
else
# The goals beside `clean` wait for it, in a make of their own.
OTHERS := $(filter-out clean,$(MAKECMDGOALS))
$(OTHERS): always clean ; @:
clean:
	@tools/make/build_folder.sh clean $(call quote,$(BUILD)) >&2
	$(if $(OTHERS),+@$(MAKE) $(OTHERS))
endif
