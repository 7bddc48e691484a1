// The console on what Digilent's boards have in common: five buttons, slide switches, scanned
// digits, one pin of sound and an SPI flash. A port with no suffix is the pin of that name.
`default_nettype none

module digilent_console #(
    parameter IMAGE = "",
    parameter int DIGITS = 4
) (
    input wire clk,
    input wire clk_pix,
    input wire reset_i,

    output wire [11:0] rgb_o,
    output wire pwm_o,
    input wire flash_wait_i,
    output bus_pkg::line_request_t line_o,
    input wire bus_pkg::line_reply_t line_i,

    input wire btn_center,
    input wire btn_up,
    input wire btn_down,
    input wire btn_left,
    input wire btn_right,
    input wire sw_start,
    input wire sw_select,
    input wire sw_menu,
    input wire sw_reset,

    output wire vga_hs,
    output wire vga_vs,

    output wire [1:0] pad_latch,
    output wire [1:0] pad_clock,
    input wire [1:0] pad_data,
    input wire ps2_clk,
    input wire ps2_data,
    input wire uart_rx,
    output wire uart_tx,

    output wire [7:0] led,
    output wire [6:0] seg,
    output wire dp,
    output wire [DIGITS-1:0] an,

    output wire flash_sck,
    output wire flash_cs_n,
    output wire flash_mosi,
    input  wire flash_miso,
    output wire flash_wp_n,
    output wire flash_hold_n
);
  wire [15:0] sample;
  wire [31:0] digits;
  wire [ 7:0] lit;

  console #(
      .IMAGE(IMAGE)
  ) u_console (
      .a_i(btn_center),
      .start_i(1'b0),
      .sw_a(1'b0),
      .hsync_o(vga_hs),
      .vsync_o(vga_vs),
      .visible_o(),
      .sample_o(sample),
      .digits_o(digits),
      .digits_lit_o(lit),
      .pins_o(),
      .pins_i('1),
      .*
  );

  digit_scanner #(
      .DIGITS(DIGITS)
  ) u_digits (
      .clk,
      .digits_i    (digits[4*DIGITS-1:0]),
      .lit_i       (lit[DIGITS-1:0]),
      .segments_n_o(seg),
      .enables_n_o (an)
  );

  assign dp = 1'b1;

  audio_pwm u_pwm (
      .clk,
      .rst     (1'b0),
      .sample_i(sample),
      .pwm_o
  );

  assign {flash_wp_n, flash_hold_n} = '1;

  wire unused = ^{digits, lit};
endmodule
