// Stands in for a Cyclone II's wires to its configuration flash, which it drives while `oe` is low.
`default_nettype none

module cycloneii_asmiblock (
    input  wire dclkin,
    input  wire scein,
    input  wire sdoin,
    input  wire oe,
    output wire data0out
);
  assign {bench.flash_select_n_o, bench.flash_clock_o, bench.flash_data_o} =
      oe ? 3'b100 : {scein, dclkin, sdoin};
  assign data0out = bench.flash_data_i;
endmodule
