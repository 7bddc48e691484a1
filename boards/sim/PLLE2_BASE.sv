// Stands in for the PLL of an Artix-7, with the limits of the slowest grade.
`default_nettype none

module PLLE2_BASE #(
    parameter real CLKIN1_PERIOD  = 0.0,
    parameter real CLKFBOUT_PHASE = 0.0,
    parameter real CLKOUT0_PHASE  = 0.0,
    parameter int  DIVCLK_DIVIDE  = 1,
    parameter int  CLKFBOUT_MULT  = 1,
    parameter int  CLKOUT0_DIVIDE = 1
) (
    input  wire CLKIN1,
    RST,
    PWRDWN,
    CLKFBIN,
    output wire CLKFBOUT,
    CLKOUT0,
    LOCKED
);
  localparam real PFD_MHZ = 1000.0 / CLKIN1_PERIOD / DIVCLK_DIVIDE;
  localparam int MAX_MULT = 64;

  simulated_clock #(
      .PFD_MHZ(PFD_MHZ),
      .PFD_MIN(19),
      .PFD_MAX(450),
      .VCO_MHZ(CLKFBOUT_MULT <= MAX_MULT ? PFD_MHZ * CLKFBOUT_MULT : 0),
      .VCO_MIN(800),
      .VCO_MAX(1600),
      .DIVIDE (CLKOUT0_DIVIDE)
  ) u_clock (
      .clk_o(CLKOUT0)
  );

  assign CLKFBOUT = 1'b1;
  assign LOCKED   = bench.locked_i && CLKFBIN && !RST && !PWRDWN;
endmodule
