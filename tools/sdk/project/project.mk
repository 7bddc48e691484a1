# What a game project's Makefile includes. It hands each command to the SDK's own Makefile, with the
# settings from the command line and from the project's Makefile.

SHELL := bash
include $(SDK)/tools/make/words.mk
TABLE := $(call ask,$(SDK)/tools/make/list_settings.sh)
PROJECT_COMMANDS := play watch sim debug cart web test preview listen flash load library monitor synth area bit project clean
SDK_GOALS := $(filter $(PROJECT_COMMANDS) build/%,$(MAKECMDGOALS))
INHERITED := $(filter-out $(call from,command,$(call table,name)),$(filter $(call table,name),$(shell compgen -e)))

.PHONY: help sdk $(SDK_GOALS)
help: ; @cat $(SDK)/tools/sdk/project/help.txt && echo 'The manual is in $(SDK)/docs.'
$(SDK_GOALS): sdk ; @:
.DEFAULT: ; $(error there is no command '$@'; choose from: $(PROJECT_COMMANDS) help)

# These are expanded late, when all of the project's Makefile has been read. If the environment holds
# a setting, which `+=` or `?=` there may have taken, it is read again without it.
settings = $(call as_given,$(call from,command,$(call table,name))) \
    $(foreach name,$(call from,file override,$(call table,name)),$(call quote,$(name)=$($(name))))
again = env $(INHERITED:%=-u %) $(MAKE) -f $(firstword $(MAKEFILE_LIST)) --no-print-directory sdk SDK_GOALS='$(SDK_GOALS)'
sdk:
	$(if $(call from,command,SDK_GOALS),,$(call check_settings,$(MAKECMDGOALS),$(filter-out $(SDK)/%,$(MAKEFILE_LIST)),$(SDK)))
	+@$(if $(and $(INHERITED),$(call from,file,SDK_GOALS)),$(again),$(SDK)/tools/sdk/project/run.sh \
	    '$(MAKE)' '$(MFLAGS)' $(call quote,$(GAME_ID)) $(call quote,$(SDK_GOALS)) $(settings))
