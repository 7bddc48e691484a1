BEST_MOMENT_barrels = 6 340
# These passes copy or move code for speed, which would cost some 200 bytes of the launcher's room.
$(addprefix %/obj/,$(subst .c,.o,$(wildcard fw/games/barrels/*.c))): private RV_OPTIMISE += \
    -fno-tree-dominator-opts -fno-thread-jumps -fno-move-loop-invariants -fno-caller-saves
