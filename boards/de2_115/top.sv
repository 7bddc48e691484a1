// The console on a DE2-115. The pads go on the GPIO header. The four keys are Left, Right, Up and A;
// while sw_four_way is up the last is Down instead, and flipping sw_a presses A.
`default_nettype none

module top #(
    parameter IMAGE = "firmware.mem"
) (
    input wire clk_50mhz,

    input wire [3:0] key,
    input wire sw_start,
    input wire sw_select,
    input wire sw_menu,
    input wire sw_a,
    input wire sw_four_way,
    input wire sw_reset,

    output wire [7:0] vga_r,
    output wire [7:0] vga_g,
    output wire [7:0] vga_b,
    output logic vga_hs,
    output logic vga_vs,
    output wire vga_clk,
    output wire vga_blank_n,
    output wire vga_sync_n,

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
    inout  wire i2c_sda,

    output wire flash_cs_n,
    output wire flash_sck,
    output wire flash_mosi,
    input  wire flash_miso,

    output wire eep_scl,
    inout  wire eep_sda
);
  wire clk, clk_pix, locked;

  altera_clocks u_clocks (
      .clk_50mhz,
      .clk,
      .clk_pix,
      .locked_o(locked)
  );

  wire [15:0] sample;
  wire [ 3:0] pins_out;
  wire [ 1:0] pins_in;
  wire [31:0] digits;
  wire [ 7:0] lit;
  wire [11:0] rgb;
  wire hsync, vsync;

  console #(
      .IMAGE(IMAGE)
  ) u_console (
      .reset_i(!locked),
      .btn_left(!key[3]),
      .btn_right(!key[2]),
      .btn_up(!key[1]),
      .btn_down(!key[0] && sw_four_way),
      .a_i(!key[0] && !sw_four_way),
      .start_i(1'b0),
      .rgb_o(rgb),
      .hsync_o(hsync),
      .vsync_o(vsync),
      .visible_o(vga_blank_n),
      .sample_o(sample),
      .digits_o(digits),
      .digits_lit_o(lit),
      .pins_o(pins_out),
      .pins_i(pins_in),
      .flash_wait_i(1'b0),
      .line_o(),
      .line_i('0),
      .*
  );

  // The ADV7123 samples in the middle of each pixel and shows it a clock later; the syncs bypass it.
  assign {vga_r, vga_g, vga_b} = {{2{rgb[11:8]}}, {2{rgb[7:4]}}, {2{rgb[3:0]}}};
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

  localparam logic NO_SAVES = board_pkg::SAVES == 0;

  assign i2c_scl = pins_out[regs_pkg::PINS_OUT_CODEC_SCL_LSB];
  assign i2c_sda = pins_out[regs_pkg::PINS_OUT_CODEC_SDA_LSB] ? 1'bz : 1'b0;
  assign eep_scl = pins_out[regs_pkg::PINS_OUT_EEPROM_SCL_LSB] || NO_SAVES;
  assign eep_sda = pins_out[regs_pkg::PINS_OUT_EEPROM_SDA_LSB] || NO_SAVES ? 1'bz : 1'b0;
  assign pins_in = {i2c_sda, eep_sda};
endmodule
