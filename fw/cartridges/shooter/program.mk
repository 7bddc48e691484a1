BEST_MOMENT_shooter = 4 1130
STACK_BYTES_shooter = 3072

# Only the loops over crowds are built for speed, so that the art fits in RAM beside the code.
$(foreach file,autoplay boss draw_actors foes hud pickups ship shooter,%/fw/obj/fw/cartridges/shooter/$(file).o): \
    private DEFINES += -Os -msave-restore
