// The circuit board of a Nexys 3 with a PmodAMP2, for simulation.
`default_nettype none

module bench #(
    parameter IMAGE = ""
) (
    `include "tools/sim/bench_ports.svh"
);
  wire [3:0] an;
  wire [2:0] vga_r, vga_g;
  wire [1:0] vga_b;
  wire amp_audio, amp_gain, amp_on;
  wire [22:0] ram_addr;
  wire [15:0] ram_dq;
  wire flash_sck, ram_ce_n, ram_oe_n, ram_we_n, ram_lb_n, ram_ub_n, ram_adv_n, ram_clk, ram_cre;
  wire pflash_ce_n, pflash_rst_n;
  `include "boards/sim/digilent.svh"

top #(.IMAGE(IMAGE)) u_top (.*);

  assign rgb_o   = {vga_r, vga_r[2], vga_g, vga_g[2], vga_b, vga_b};
  assign audio_o = {4{amp_audio && amp_on}};

  ram_chip #(
      .CELLULAR(1'b1)
  ) u_ram (
      .clk(clk_i),
      .address(ram_addr),
      .dq(ram_dq),
      .ce_n(ram_ce_n),
      .oe_n(ram_oe_n),
      .we_n(ram_we_n),
      .cre(ram_cre),
      .tied({ram_lb_n, ram_ub_n, ram_adv_n, ram_clk} == '0)
  );

  // The flash is on three of the RAM's wires, and the parallel flash on all of them.
  logic ram_was_selected_q = 1'b0, flash_was_selected_q = 1'b0;
  wire flash_drives = !flash_cs_n || flash_was_selected_q;
  assign ram_dq[0] = flash_drives ? flash_miso : 'z;
  assign {flash_hold_n, flash_wp_n, flash_clock_o} = {ram_dq[2:1], flash_sck};

  always @(posedge clk_i) begin
    {ram_was_selected_q, flash_was_selected_q} <= ~{ram_ce_n, flash_cs_n};
    if (!pflash_ce_n || !pflash_rst_n) $fatal(1, "the parallel flash is not left alone");
    if (flash_drives && (!ram_ce_n || (ram_was_selected_q && !flash_cs_n)))
      $fatal(1, "the RAM and the flash are selected within a clock of each other");
    if (!flash_cs_n && ram_dq[2:0] != {2'b11, flash_miso})
      $fatal(1, "the flash's wires are driven against it");
  end
endmodule
