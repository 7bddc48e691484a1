// The circuit board of a ULX3S, for simulation.
`default_nettype none

module bench #(
    parameter IMAGE = ""
) (
    `include "tools/sim/bench_ports.svh"
);
  `include "boards/sim/plugs.svh"
  `include "boards/sim/flash.svh"

  wire [3:0] lanes, left, right;
  wire [23:0] rgb;
  wire sw_select, sw_menu, wifi_gpio0;

  switch_hand u_hand (
      .clk(clk_i),
      .start_i(start),
      .select_i(select),
      .other_i(1'b0),
      .reset_i(1'b0),
      .start_o(),
      .select_o(sw_select),
      .menu_o(sw_menu),
      .other_o(),
      .reset_o()
  );

  top #(
      .IMAGE(IMAGE)
  ) u_top (
      .clk_25mhz(1'b0),
      .btn_fire1(a),
      .btn_fire2(start && !select),
      .btn_pwr_n(!reset_i),
      .gpdi_dp(lanes),
      .wifi_gpio0_v316(1'b1),
      .usb_pu_dp(),
      .usb_pu_dn(),
      .aud_l(left),
      .aud_r(right),
      .*
  );

  always_ff @(posedge clk_i) if (!wifi_gpio0) $fatal(1, "the ESP32 would take the FPGA over");

  assign digital_o = 1'b1;
  assign {scanned_o, digit_on_o, segments_o} = '0;
  assign audio_o = left & right;

  dvi_receiver u_receiver (
      .clk_fast(clk_fast_i),
      .lanes_i(lanes),
      .rgb_o(rgb),
      .visible_o(),
      .hsync_o,
      .vsync_o
  );

  assign rgb_o = {rgb[23:20], rgb[15:12], rgb[7:4]};
endmodule
