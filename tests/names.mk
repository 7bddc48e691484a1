# What the tests' fragments share.

SYSTEM := tests/system
SYSTEM_OUT := $(BUILD)/tests/system
FIRST_GAME = $(firstword $(filter dino,$(GAMES)) $(GAMES))
UNIT := $(BUILD)/checked/tests/fw

# $(call variant,NAME,VARIABLES) is a make for other hardware. It has a firmware folder of its own,
# and is started only once all that it shares with this one has been built.
variant = $(MAKE) IMAGES=$(SYSTEM_OUT)/$1 $2
VARIANT_NEEDS = $(SIM_NEEDS) $(SYSTEM_OUT)/look $(call player,card) $(RV_RUNTIME)
# $(call part,N) is a part of the name that % stands for.
part = $(word $1,$(subst -, ,$*))
