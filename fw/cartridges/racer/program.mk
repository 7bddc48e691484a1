STACK_BYTES_racer = 4608
BEST_MOMENT_racer = 2 330

# What runs for each kart or each thing in view is built for speed. RAM has no room for the rest to be.
$(foreach file,draw_things driver kart,%/fw/obj/fw/cartridges/racer/$(file).o): \
    private RV_OPTIMISE = -O2 -malign-data=natural
