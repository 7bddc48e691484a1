BEST_MOMENT_maze = 8 340
FITS_400_LINES += maze
# Code that keeps to the order of its source repeats itself more, and packs 200 bytes smaller.
$(IMAGES)/obj/fw/games/maze/%.o: private RV_OPTIMISE += \
    -fno-move-loop-invariants -fno-thread-jumps -fno-reorder-blocks -fno-tree-dominator-opts
