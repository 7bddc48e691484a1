// The console on a DE2, with program RAM in its SRAM. The pads go on the GPIO 0 header.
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

    output wire [9:0] vga_r,
    output wire [9:0] vga_g,
    output wire [9:0] vga_b,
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

    output wire [17:0] sram_addr,
    inout wire [15:0] sram_dq,
    output wire sram_ce_n,
    output wire sram_oe_n,
    output wire sram_we_n,
    output wire sram_lb_n,
    output wire sram_ub_n
);
  wire clk, clk_pix, locked;

  altera_clocks #(
      .FAMILY("Cyclone II")
  ) u_clocks (
      .clk_50mhz,
      .clk,
      .clk_pix,
      .locked_o(locked)
  );

  wire [11:0] rgb;
  wire [ 3:0] pins;
  wire flash_cs_n, flash_sck, flash_mosi, flash_miso, drive;
  wire [15:0] sram_data;
  bus_pkg::line_request_t request;
  bus_pkg::line_reply_t reply;

  terasic_console #(
      .IMAGE(IMAGE)
  ) u_console (
      .reset_i(!locked),
      .rgb_o  (rgb),
      .pins_o (pins),
      .pins_i ({i2c_sda, 1'b1}),
      .line_o (request),
      .line_i (reply),
      .*
  );

  function automatic logic [9:0] widened(logic [3:0] level);
    widened = {level, level, level[3:2]};
  endfunction

  assign {vga_r, vga_g, vga_b} = {widened(rgb[11:8]), widened(rgb[7:4]), widened(rgb[3:0])};
  assign i2c_sda = pins[regs_pkg::PINS_OUT_CODEC_SDA_LSB] ? 1'bz : 1'b0;

  // A Cyclone II's only way to the pins of its configuration flash.
  cycloneii_asmiblock u_flash (
      .dclkin(flash_sck),
      .scein(flash_cs_n),
      .sdoin(flash_mosi),
      .oe(1'b0),
      .data0out(flash_miso)
  );

  async_ram u_ram (
      .clk,
      .free_i   (1'b1),
      .line_i   (request),
      .line_o   (reply),
      .address_o(sram_addr[15:0]),
      .ce_n_o   (sram_ce_n),
      .oe_n_o   (sram_oe_n),
      .we_n_o   (sram_we_n),
      .cre_o    (),
      .drive_o  (drive),
      .data_o   (sram_data),
      .data_i   (sram_dq)
  );

  assign sram_dq = drive ? sram_data : 'z;
  assign {sram_addr[17:16], sram_lb_n, sram_ub_n} = '0;

  wire unused = ^pins;
endmodule
