// The circuit board of a DE2-115, for simulation.
`default_nettype none

module bench #(
    parameter IMAGE = ""
) (
    `include "tools/sim/bench_ports.svh"
);
  wire [7:0] vga_r, vga_g, vga_b;
  tri1 eep_sda;
  `include "boards/sim/terasic.svh"

top #(
      .IMAGE(IMAGE)
  ) u_top (
      .eep_scl(i2c_clock_o[0]),
      .flash_cs_n(flash_select_n_o),
      .flash_sck(flash_clock_o),
      .flash_mosi(flash_data_o),
      .flash_miso(flash_data_i),
      .*
  );

  assign eep_sda = i2c_data_i[0] ? 1'bz : 1'b0;
  assign i2c_data_o[0] = eep_sda;
endmodule
