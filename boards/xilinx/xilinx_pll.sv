// One PLL of an Artix-7 or a Spartan-6: 100 MHz / DIVIDE_IN * MULTIPLY / DIVIDE_OUT, on a global net.
// It is a PLL and not an MMCM because the open flow has had MMCMs that fail to lock.
`default_nettype none

module xilinx_pll #(
    parameter bit SPARTAN6   = 0,
    parameter int DIVIDE_IN  = 1,
    parameter int MULTIPLY   = 1,
    parameter int DIVIDE_OUT = 1
) (
    input  wire clk_100mhz,
    output wire clk_o,
    output wire locked_o
);
  wire feedback, unbuffered;

  generate
    if (SPARTAN6) begin : g_spartan6
      PLL_BASE #(
          .CLKIN_PERIOD  (10.0),
          .DIVCLK_DIVIDE (DIVIDE_IN),
          .CLKFBOUT_MULT (MULTIPLY),
          .CLKOUT0_DIVIDE(DIVIDE_OUT),
          .COMPENSATION  ("INTERNAL")
      ) u_pll (
          .CLKIN   (clk_100mhz),
          .RST     (1'b0),
          .CLKFBIN (feedback),
          .CLKFBOUT(feedback),
          .CLKOUT0 (unbuffered),
          .LOCKED  (locked_o)
      );
    end else begin : g_artix7
      // nextpnr takes a phase that is not given as one degree.
      PLLE2_BASE #(
          .CLKIN1_PERIOD (10.0),
          .CLKFBOUT_PHASE(0.0),
          .CLKOUT0_PHASE (0.0),
          .DIVCLK_DIVIDE (DIVIDE_IN),
          .CLKFBOUT_MULT (MULTIPLY),
          .CLKOUT0_DIVIDE(DIVIDE_OUT)
      ) u_pll (
          .CLKIN1  (clk_100mhz),
          .RST     (1'b0),
          .PWRDWN  (1'b0),
          .CLKFBIN (feedback),
          .CLKFBOUT(feedback),
          .CLKOUT0 (unbuffered),
          .LOCKED  (locked_o)
      );
    end
  endgenerate

  BUFG u_buffer (
      .I(unbuffered),
      .O(clk_o)
  );
endmodule
