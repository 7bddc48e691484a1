// The console on a ULX3S, with digital video. The pads go on header J1.
`default_nettype none

module top #(
    parameter IMAGE = "firmware.mem"
) (
    input wire clk_25mhz,

    input wire btn_fire1,
    input wire btn_fire2,
    input wire btn_up,
    input wire btn_down,
    input wire btn_left,
    input wire btn_right,
    input wire btn_pwr_n,
    input wire sw_select,
    input wire sw_menu,

    output wire [3:0] gpdi_dp,

    output wire [1:0] pad_latch,
    output wire [1:0] pad_clock,
    input wire [1:0] pad_data,
    input wire ps2_clk,
    input wire ps2_data,
    input wire uart_rx,
    output wire uart_tx,

    output wire wifi_gpio0,
    input  wire wifi_gpio0_v316,

    output wire usb_pu_dp,
    output wire usb_pu_dn,
    output wire [7:0] led,
    output wire [3:0] aud_l,
    output wire [3:0] aud_r,

    output wire flash_cs_n,
    output wire flash_mosi,
    input  wire flash_miso,
    output wire flash_wp_n,
    output wire flash_hold_n
);
  wire clk, clk_pix, clk_fast, locked;

  ecp5_clocks u_clocks (
      .clk_25mhz,
      .clk,
      .clk_pix,
      .clk_fast,
      .locked_o(locked)
  );

  wire [15:0] sample;
  wire [11:0] rgb;
  wire hsync, vsync, visible, flash_sck;

  console #(
      .IMAGE(IMAGE)
  ) u_console (
      .reset_i(!locked || !btn_pwr_n),
      .a_i(btn_fire1),
      .start_i(btn_fire2),
      .sw_a(1'b0),
      .sw_start(1'b0),
      .sw_reset(1'b0),
      .rgb_o(rgb),
      .hsync_o(hsync),
      .vsync_o(vsync),
      .visible_o(visible),
      .sample_o(sample),
      .digits_o(),
      .digits_lit_o(),
      .pins_o(),
      .pins_i('1),
      .flash_wait_i(1'b0),
      .line_o(),
      .line_i('0),
      .*
  );

  // Unless its GPIO0 is high, the ESP32's stock firmware replaces the bitstream after a few seconds.
  // From PCB v3.1.6 that wire is on a pin that older boards use as the ESP32's enable, so it is only
  // pulled up.
  assign wifi_gpio0 = 1'b1;
  wire unused = wifi_gpio0_v316;

  assign {usb_pu_dp, usb_pu_dn} = '1;  // pulls up the keyboard's lines

  dvi_output u_dvi (
      .clk_pix,
      .rgb_i    (rgb),
      .hsync_i  (hsync),
      .vsync_i  (vsync),
      .visible_i(visible),
      .clk_fast,
      .lanes_o  (gpdi_dp)
  );

  audio_dac u_dac (
      .clk,
      .rst     (1'b0),
      .sample_i(sample),
      .code_o  (aud_l)
  );

  assign aud_r = aud_l;

  USRMCLK u_flash_clock (
      .USRMCLKI (flash_sck),
      .USRMCLKTS(1'b0)
  );

  assign {flash_wp_n, flash_hold_n} = '1;
endmodule
