// The circuit board of a Nexys 4, for simulation.
`default_nettype none

module bench #(
    parameter IMAGE = ""
) (
    `include "tools/sim/bench_ports.svh"
);
  wire [7:0] an;
  wire [3:0] vga_r, vga_g, vga_b;
  wire aud_pwm, aud_sd_n;
  wire ram_ce_n, ram_oe_n, ram_we_n, ram_lb_n, ram_ub_n, ram_adv_n, ram_clk, ram_cre;
  wire rst_n = !reset_i;
  `include "boards/sim/digilent.svh"

top #(.IMAGE(IMAGE)) u_top (.*);

  assign rgb_o   = {vga_r, vga_g, vga_b};
  assign audio_o = {4{aud_pwm && aud_sd_n}};  // nothing pulls the pin up

  always_ff @(posedge clk_i) if (!ram_ce_n) $fatal(1, "the Cellular RAM is selected");

  generate
    if (board_pkg::SAVES == 0) begin : g_no_startup
      assign flash_clock_o = 1'b1;
    end
  endgenerate
endmodule
