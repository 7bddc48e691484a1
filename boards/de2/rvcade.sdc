create_clock -name oscillator -period 20.000 [get_ports clk_50mhz]
derive_pll_clocks

# Only block RAMs and synchronisers cross between the system clock and the pixel clock.
set_clock_groups -asynchronous -group [get_clocks oscillator]

# The ADV7123 samples as the inverted pixel clock rises. It needs 0.5 ns of set-up and 1.5 ns of
# hold, and each has 0.25 ns more for the difference between the traces.
create_generated_clock -name dac -invert \
    -source [get_pins {u_clocks_u_pll|pll|clk[0]}] [get_ports vga_clk]
set dac_inputs [get_ports {vga_r[*] vga_g[*] vga_b[*] vga_blank_n}]
set_output_delay -clock dac -max 0.75 $dac_inputs
set_output_delay -clock dac -min -1.75 $dac_inputs

# A read of the SRAM has 40 ns, of which the chip takes 10. The rest is for these two ways and the board.
set_max_delay 14 -from [get_clocks oscillator] -to [get_ports sram_*]
set_max_delay 8 -from [get_ports {sram_dq[*]}] -to [get_clocks oscillator]
