// The circuit board of a DE2-115, for simulation.
`default_nettype none

module bench #(
    parameter IMAGE = ""
) (
    `include "tools/sim/bench_ports.svh"
);
  `include "boards/sim/plugs.svh"

  wire [7:0] red, green, blue;
  wire [55:0] hex;
  wire dac_clock, blank_n;
  tri1 eep_sda, i2c_sda;
  wire sw_start, sw_select, sw_menu, sw_a, sw_reset;

  switch_hand u_hand (
      .clk(clk_i),
      .start_i(start),
      .select_i(select),
      .other_i(a && btn_down),
      .reset_i(reset_i),
      .start_o(sw_start),
      .select_o(sw_select),
      .menu_o(sw_menu),
      .other_o(sw_a),
      .reset_o(sw_reset)
  );

  top #(
      .IMAGE(IMAGE)
  ) u_top (
      .clk_50mhz(clk_i),
      .key(~{btn_left, btn_right, btn_up, a || btn_down}),
      .sw_four_way(btn_down),
      .vga_r(red),
      .vga_g(green),
      .vga_b(blue),
      .vga_hs(hsync_o),
      .vga_vs(vsync_o),
      .vga_clk(dac_clock),
      .vga_blank_n(blank_n),
      .vga_sync_n(),
      .hex,
      .aud_xck(codec_o[3]),
      .aud_bclk(codec_o[2]),
      .aud_daclrck(codec_o[1]),
      .aud_dacdat(codec_o[0]),
      .i2c_scl(i2c_clock_o[1]),
      .i2c_sda,
      .eep_scl(i2c_clock_o[0]),
      .eep_sda,
      .flash_cs_n(flash_select_n_o),
      .flash_sck(flash_clock_o),
      .flash_mosi(flash_data_o),
      .flash_miso(flash_data_i),
      .*
  );

  assign system_hz_o = regs_pkg::SYSTEM_CLOCK_HZ;
  assign {digital_o, scanned_o, audio_o} = '0;
  assign digit_on_o = '1;
  assign segments_o = ~hex;

  assign eep_sda = i2c_data_i[0] ? 1'bz : 1'b0;
  assign i2c_sda = i2c_data_i[1] ? 1'bz : 1'b0;
  assign i2c_data_o = {i2c_sda, eep_sda};

  // The ADV7123 samples as its own clock rises, and shows that colour for the following pixel.
  logic [11:0] sampled_q;

  always_ff @(posedge dac_clock) sampled_q <= blank_n ? {red[7:4], green[7:4], blue[7:4]} : '0;
  always_ff @(negedge dac_clock) rgb_o <= sampled_q;
endmodule
