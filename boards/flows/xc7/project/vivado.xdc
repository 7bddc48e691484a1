# What only Vivado understands.

set_property CFGBVS VCCO [current_design]
set_property CONFIG_VOLTAGE 3.3 [current_design]
set_property BITSTREAM.GENERAL.COMPRESS TRUE [current_design]
set_property BITSTREAM.CONFIG.CONFIGRATE 33 [current_design]

# Only block RAMs and synchronisers cross between the two clocks.
set_clock_groups -asynchronous \
    -group [get_clocks -of_objects [get_pins u_clocks.u_system.u_buffer/O]] \
    -group [get_clocks -of_objects [get_pins u_clocks.u_pixel.u_buffer/O]]
