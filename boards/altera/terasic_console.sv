// The console on what the DE2 boards have in common. The four keys are Left, Right, Up and A; while
// sw_four_way is up the last is Down instead, and flipping sw_a presses A. A port with no suffix is
// the pin of that name.
`default_nettype none

module terasic_console #(
    parameter IMAGE = ""
) (
    input wire clk,
    input wire clk_pix,
    input wire reset_i,

    output wire [11:0] rgb_o,
    output wire [3:0] pins_o,  // as PINS_OUT
    input wire [1:0] pins_i,  // as PINS_IN
    output bus_pkg::line_request_t line_o,
    input wire bus_pkg::line_reply_t line_i,

    input wire [3:0] key,
    input wire sw_start,
    input wire sw_select,
    input wire sw_menu,
    input wire sw_a,
    input wire sw_four_way,
    input wire sw_reset,

    output logic vga_hs,
    output logic vga_vs,
    output wire  vga_clk,
    output wire  vga_blank_n,
    output wire  vga_sync_n,

    output wire [1:0] pad_latch,
    output wire [1:0] pad_clock,
    input wire [1:0] pad_data,
    input wire ps2_clk,
    input wire ps2_data,
    input wire uart_rx,
    output wire uart_tx,

    output wire [ 7:0] led,
    output wire [55:0] hex,  // seven segments a digit, from the right

    output wire aud_xck,
    output wire aud_bclk,
    output wire aud_daclrck,
    output wire aud_dacdat,
    output wire i2c_scl,

    output wire flash_cs_n,
    output wire flash_sck,
    output wire flash_mosi,
    input  wire flash_miso
);
  wire [15:0] sample;
  wire [31:0] digits;
  wire [ 7:0] lit;
  wire hsync, vsync;

  console #(
      .IMAGE(IMAGE)
  ) u_console (
      .reset_i,
      .btn_left(!key[3]),
      .btn_right(!key[2]),
      .btn_up(!key[1]),
      .btn_down(!key[0] && sw_four_way),
      .a_i(!key[0] && !sw_four_way),
      .start_i(1'b0),
      .hsync_o(hsync),
      .vsync_o(vsync),
      .visible_o(vga_blank_n),
      .sample_o(sample),
      .digits_o(digits),
      .digits_lit_o(lit),
      .flash_wait_i(1'b0),
      .*
  );

  // The ADV7123 samples in the middle of each pixel and shows it a clock later; the syncs bypass it.
  assign vga_clk = !clk_pix;
  assign vga_sync_n = 1'b0;
  always_ff @(posedge clk_pix) {vga_hs, vga_vs} <= {hsync, vsync};

  genvar i;
  generate
    for (i = 0; i < 8; i++) begin : g_digit
      digit_segments u_segments (
          .digit_i     (digits[4*i+:4]),
          .lit_i       (lit[i]),
          .segments_n_o(hex[7*i+:7])
      );
    end
  endgenerate

  audio_i2s u_i2s (
      .clk,
      .rst     (1'b0),
      .sample_i(sample),
      .mclk_o  (aud_xck),
      .bclk_o  (aud_bclk),
      .lrclk_o (aud_daclrck),
      .data_o  (aud_dacdat)
  );

  assign i2c_scl = pins_o[regs_pkg::PINS_OUT_CODEC_SCL_LSB];
endmodule
