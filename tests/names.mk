# What the tests' fragments share.

SYSTEM := tests/system
SYSTEM_OUT := $(BUILD)/tests/system
FIRST_GAME = $(firstword $(filter dino,$(GAMES)) $(GAMES))
SMALL = $(IMAGES)/$(SYSTEM)/programs
# For a script that runs both the emulator and the RTL.
BOTH = EMULATE='$(EMULATE)' SIMULATE='$(SIMULATE)'
BOTH_NEEDS = $(PLAY_NEEDS) $(SIM_NEEDS)
UNIT := $(BUILD)/checked/tests/fw

# $(call variant,NAME,VARIABLES) is a make for other hardware. It has a firmware folder of its own,
# and is started only once all that it shares with this one has been built.
variant = $(MAKE) IMAGES=$(SYSTEM_OUT)/$1 RV_LIBRARY='$(RV_LIBRARY)' $2
VARIANT_NEEDS = $(BOTH_NEEDS) $(SYSTEM_OUT)/look $(RV_RUNTIME)
# $(call part,N) is a part of the name that % stands for.
part = $(word $1,$(subst -, ,$*))

# The art of a large game, which tests/assets/make_world.c makes.
ART_FOLDER_world := $(BUILD)/tests/assets/world
# Steady tones, for the programs in tests/sound.
ART_FOLDER_tones := tests/sound/roms
