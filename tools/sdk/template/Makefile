# `make help` lists the commands. C goes in src/, art and tunes in roms/, and tests in tests/.

# A board keeps this game's best scores under this name, so do not change it.
GAME_ID := @GAME_ID@

# Where rvcade is: where it was when this project was made, or else the one on the PATH.
SDK := $(or $(wildcard @SDK@),$(shell command -v rvcade >/dev/null && rvcade path))
ifneq ($(wildcard $(SDK)/tools/sdk/rvcade),$(SDK)/tools/sdk/rvcade)
$(error cannot find rvcade; put it on the PATH or set SDK in this Makefile, to a path without spaces)
endif

include $(SDK)/tools/sdk/project/project.mk
