// The circuit board of a DE2, for simulation.
`default_nettype none

module bench #(
    parameter IMAGE = ""
) (
    `include "tools/sim/bench_ports.svh"
);
  wire [9:0] vga_r, vga_g, vga_b;
  wire [17:0] sram_addr;
  wire [15:0] sram_dq;
  wire sram_ce_n, sram_oe_n, sram_we_n, sram_lb_n, sram_ub_n;
  `include "boards/sim/terasic.svh"

top #(.IMAGE(IMAGE)) u_top (.*);

  ram_chip u_ram (
      .clk(clk_i),
      .address(23'(sram_addr)),
      .dq(sram_dq),
      .ce_n(sram_ce_n),
      .oe_n(sram_oe_n),
      .we_n(sram_we_n),
      .cre(1'b0),
      .tied(!sram_lb_n && !sram_ub_n)
  );

  assign {i2c_clock_o[0], i2c_data_o[0]} = '1;
endmodule
