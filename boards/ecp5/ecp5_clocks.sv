// The clocks of an ECP5 from a 25 MHz oscillator: one PLL at 500 MHz, divided three ways.
`default_nettype none

module ecp5_clocks (
    input  wire clk_25mhz,
    output wire clk,        // the system clock
    output wire clk_pix,    // 25 MHz
    output wire clk_fast,   // 125 MHz: two bits of digital video a clock
    output wire locked_o
);
  localparam int VCO_HZ = 500_000_000;
  localparam int SYSTEM_DIVIDE = VCO_HZ / regs_pkg::SYSTEM_CLOCK_HZ;

  if (VCO_HZ % regs_pkg::SYSTEM_CLOCK_HZ != 0) begin : g_refused
    $error("SYSTEM_CLOCK_HZ must divide the PLL's 500 MHz");
  end

  // The attributes are the loop filter's settings, and a CPHASE of DIV - 1 is no phase shift.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .CLKI_DIV     (1),
      .FEEDBK_PATH  ("CLKOP"),
      .CLKFB_DIV    (5),
      .CLKOP_DIV    (4),
      .CLKOP_CPHASE (3),
      .CLKOS_ENABLE ("ENABLED"),
      .CLKOS_DIV    (20),
      .CLKOS_CPHASE (19),
      .CLKOS2_ENABLE("ENABLED"),
      .CLKOS2_DIV   (SYSTEM_DIVIDE),
      .CLKOS2_CPHASE(SYSTEM_DIVIDE - 1)
  ) u_pll (
      .CLKI  (clk_25mhz),
      .CLKFB (clk_fast),
      .RST   (1'b0),
      .STDBY (1'b0),
      .CLKOP (clk_fast),
      .CLKOS (clk_pix),
      .CLKOS2(clk),
      .LOCK  (locked_o)
  );
endmodule
