// The console on a DE2-115. The pads go on the GPIO header.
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

  wire [11:0] rgb;
  wire [ 3:0] pins;

  terasic_console #(
      .IMAGE(IMAGE)
  ) u_console (
      .reset_i(!locked),
      .rgb_o  (rgb),
      .pins_o (pins),
      .pins_i ({i2c_sda, eep_sda}),
      .line_o (),
      .line_i ('0),
      .*
  );

  localparam logic NO_SAVES = board_pkg::SAVES == 0;

  assign {vga_r, vga_g, vga_b} = {{2{rgb[11:8]}}, {2{rgb[7:4]}}, {2{rgb[3:0]}}};
  assign i2c_sda = pins[regs_pkg::PINS_OUT_CODEC_SDA_LSB] ? 1'bz : 1'b0;
  assign eep_scl = pins[regs_pkg::PINS_OUT_EEPROM_SCL_LSB] || NO_SAVES;
  assign eep_sda = pins[regs_pkg::PINS_OUT_EEPROM_SDA_LSB] || NO_SAVES ? 1'bz : 1'b0;

  wire unused = ^pins;
endmodule
