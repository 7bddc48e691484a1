// The console on a Nexys 4, the one without DDR. The pads go in Pmod JA.
`default_nettype none

module top #(
    parameter IMAGE = "firmware.mem"
) (
    input wire clk_100mhz,

    input wire btn_center,
    input wire btn_up,
    input wire btn_down,
    input wire btn_left,
    input wire btn_right,
    input wire sw_start,
    input wire sw_select,
    input wire sw_menu,
    input wire rst_n,

    output wire [3:0] vga_r,
    output wire [3:0] vga_g,
    output wire [3:0] vga_b,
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
    output wire [7:0] an,

    output wire aud_pwm,
    output wire aud_sd_n,

    output wire flash_cs_n,
    output wire flash_mosi,
    input  wire flash_miso,
    output wire flash_wp_n,
    output wire flash_hold_n,

    output wire ram_ce_n,
    output wire ram_oe_n,
    output wire ram_we_n,
    output wire ram_lb_n,
    output wire ram_ub_n,
    output wire ram_adv_n,
    output wire ram_clk,
    output wire ram_cre
);
  wire clk, clk_pix, locked;

  xilinx_clocks u_clocks (
      .clk_100mhz,
      .clk,
      .clk_pix,
      .locked_o(locked)
  );

  wire flash_sck;

  digilent_console #(
      .IMAGE (IMAGE),
      .DIGITS(8)
  ) u_console (
      .reset_i(!locked || !rst_n),
      .sw_reset(1'b0),
      .rgb_o({vga_r, vga_g, vga_b}),
      .pwm_o(aud_pwm),
      .flash_wait_i(1'b0),
      .line_o(),
      .line_i('0),
      .*
  );

  artix7_flash_clock u_flash_clock (.sck_i(flash_sck));

  assign aud_sd_n = 1'b1;

  // The Cellular RAM is not used, and stays deselected.
  assign {ram_ce_n, ram_oe_n, ram_we_n, ram_lb_n, ram_ub_n, ram_adv_n} = '1;
  assign {ram_clk, ram_cre} = '0;
endmodule
