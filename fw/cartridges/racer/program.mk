STACK_BYTES_racer = 4608
BEST_MOMENT_racer = 2 340

# Only what runs for each kart or each thing in view is built for speed, so that the game fits in RAM.
$(foreach file,cup draw draw_hud draw_title noise race racer records,%/fw/obj/fw/cartridges/racer/$(file).o): \
    private DEFINES += -Os -msave-restore
