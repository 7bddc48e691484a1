// Part of the bench of a DE2 board. Declare vga_r, vga_g and vga_b before it.

`include "boards/sim/plugs.svh"

wire clk_50mhz = clk_i;
wire [3:0] key = ~{btn_left, btn_right, btn_up, a || btn_down};
wire sw_four_way = btn_down;
wire sw_start, sw_select, sw_menu, sw_a, sw_reset;
wire vga_hs, vga_vs, vga_clk, vga_blank_n, vga_sync_n;
wire aud_xck, aud_bclk, aud_daclrck, aud_dacdat, i2c_scl;
wire [55:0] hex;
tri1 i2c_sda;

switch_hand u_hand (
    .clk(clk_i),
    .start_i(start),
    .select_i(select),
    .other_i(a && btn_down),
    .reset_i(reset_i),
    .start_o(sw_start),
    .select_o(sw_select),
    .menu_o(sw_menu),
    .other_o(sw_a),
    .reset_o(sw_reset)
);

assign system_hz_o = regs_pkg::SYSTEM_CLOCK_HZ;
assign {hsync_o, vsync_o} = {vga_hs, vga_vs};
assign {digital_o, scanned_o, audio_o} = '0;
assign digit_on_o = '1;
assign segments_o = ~hex;
assign codec_o = {aud_xck, aud_bclk, aud_daclrck, aud_dacdat};
assign i2c_sda = i2c_data_i[1] ? 1'bz : 1'b0;
assign {i2c_clock_o[1], i2c_data_o[1]} = {i2c_scl, i2c_sda};

// The ADV7123 samples as its own clock rises, and shows that colour for the following pixel.
localparam int TOP = $bits(vga_r) - 1;
logic [11:0] sampled_q;

always_ff @(posedge vga_clk)
  sampled_q <= vga_blank_n && !vga_sync_n ? {vga_r[TOP-:4], vga_g[TOP-:4], vga_b[TOP-:4]} : '0;
always_ff @(negedge vga_clk) rgb_o <= sampled_q;
