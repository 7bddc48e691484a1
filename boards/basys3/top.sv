// The console on a Basys 3. The pads go in Pmod JA, and a PmodAMP2 in JB.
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
    input wire sw_reset,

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
    output wire [3:0] an,

    output wire amp_audio,
    output wire amp_gain,
    output wire amp_on,

    output wire flash_cs_n,
    output wire flash_mosi,
    input  wire flash_miso,
    output wire flash_wp_n,
    output wire flash_hold_n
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
      .IMAGE(IMAGE)
  ) u_console (
      .reset_i(!locked),
      .rgb_o({vga_r, vga_g, vga_b}),
      .pwm_o(amp_audio),
      .flash_wait_i(1'b0),
      .line_o(),
      .line_i('0),
      .*
  );

  artix7_flash_clock u_flash_clock (.sck_i(flash_sck));

  assign {amp_gain, amp_on} = '1;  // 6 dB, and running
endmodule
