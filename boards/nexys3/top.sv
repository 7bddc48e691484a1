// The console on a Nexys 3, with 8-bit colour. The pads go in Pmod JA, and a PmodAMP2 in JB.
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

    output wire [2:0] vga_r,
    output wire [2:0] vga_g,
    output wire [1:0] vga_b,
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
    output wire flash_sck,
    output wire flash_mosi,

    output wire [22:0] ram_addr,
    inout wire [15:0] ram_dq,  // the lowest three are also the flash's output, WP and HOLD
    output wire ram_ce_n,
    output wire ram_oe_n,
    output wire ram_we_n,
    output wire ram_lb_n,
    output wire ram_ub_n,
    output wire ram_adv_n,
    output wire ram_clk,
    output wire ram_cre,
    output wire pflash_ce_n,
    output wire pflash_rst_n
);
  wire clk, clk_pix, locked;

  xilinx_clocks #(
      .SPARTAN6(1'b1)
  ) u_clocks (
      .clk_100mhz,
      .clk,
      .clk_pix,
      .locked_o(locked)
  );

  wire [11:0] rgb;
  wire cs_n, sck, mosi, miso, flash_wait, flash_owns, drive;
  wire [15:0] ram_data;
  bus_pkg::line_request_t request;
  bus_pkg::line_reply_t reply;

  digilent_console #(
      .IMAGE(IMAGE)
  ) u_console (
      .reset_i(!locked),
      .rgb_o(rgb),
      .pwm_o(amp_audio),
      .flash_cs_n(cs_n),
      .flash_sck(sck),
      .flash_mosi(mosi),
      .flash_miso(miso),
      .flash_wait_i(flash_wait),
      .flash_wp_n(),
      .flash_hold_n(),
      .line_o(request),
      .line_i(reply),
      .*
  );

  assign {vga_r, vga_g, vga_b} = {rgb[11:9], rgb[7:5], rgb[3:2]};
  assign {amp_gain, amp_on} = '1;  // 6 dB, and running

  shared_flash u_flash (
      .cs_n_i(cs_n),
      .sck_i(sck),
      .mosi_i(mosi),
      .miso_o(miso),
      .wait_o(flash_wait),
      .ram_wants_i(request.read || request.write),
      .owns_o(flash_owns),
      .flash_miso(ram_dq[0]),
      .*
  );

  async_ram #(
      .CELLULAR(1)
  ) u_ram (
      .clk,
      .free_i   (!flash_owns),
      .line_i   (request),
      .line_o   (reply),
      .address_o(ram_addr[15:0]),
      .ce_n_o   (ram_ce_n),
      .oe_n_o   (ram_oe_n),
      .we_n_o   (ram_we_n),
      .cre_o    (ram_cre),
      .drive_o  (drive),
      .data_o   (ram_data),
      .data_i   (ram_dq)
  );

  assign ram_dq[15:3] = drive ? ram_data[15:3] : 'z;
  assign ram_dq[2:1] = drive || flash_owns ? ram_data[2:1] | {2{flash_owns}} : 'z;
  assign ram_dq[0] = drive ? ram_data[0] : 'z;
  assign {ram_addr[22:16], ram_lb_n, ram_ub_n, ram_adv_n, ram_clk} = '0;
  assign {pflash_ce_n, pflash_rst_n} = '1;  // this chip shares the RAM's wires

  wire unused = ^rgb;
endmodule
