// A Cyclone's clocks. The oscillator is the system clock, and a PLL makes the pixel clock of it:
// 25.2, 108 or 83.33 MHz, or with a Cyclone II's smaller counters 25, 108.33 or 83.33. Quartus
// chooses the PLL's counters from the ratio.
`default_nettype none

module altera_clocks #(
    parameter FAMILY = "Cyclone IV E"
) (
    input  wire clk_50mhz,
    output wire clk,
    output wire clk_pix,
    output wire locked_o
);
  localparam int MODE = board_pkg::VIDEO_MODE;
  localparam int OSCILLATOR_PS = 20_000;
  localparam logic CYCLONE_II = 96'(FAMILY) == 96'("Cyclone II");
  localparam int OUTPUTS = CYCLONE_II ? 6 : 5;
  localparam logic VGA = MODE == 0;
  localparam int MULTIPLY = MODE == 2 ? 5 : CYCLONE_II ? (VGA ? 1 : 13) : (VGA ? 63 : 54);
  localparam int DIVIDE = MODE == 2 ? 3 : CYCLONE_II ? (VGA ? 2 : 6) : (VGA ? 125 : 25);

  if (regs_pkg::SYSTEM_CLOCK_HZ != 1_000_000_000 / OSCILLATOR_PS * 1000) begin : g_refused
    $error("SYSTEM_CLOCK_HZ must be the rate of this board's oscillator");
  end

  wire [OUTPUTS-1:0] outputs;

  altpll #(
      .lpm_type              ("altpll"),
      .intended_device_family(FAMILY),
      .operation_mode        ("NORMAL"),
      .compensate_clock      ("CLK0"),
      .inclk0_input_frequency(OSCILLATOR_PS),
      .clk0_multiply_by      (MULTIPLY),
      .clk0_divide_by        (DIVIDE),
      .width_clock           (OUTPUTS),
      .port_inclk0           ("PORT_USED"),
      .port_clk0             ("PORT_USED"),
      .port_locked           ("PORT_USED")
  ) u_pll (
      .inclk ({1'b0, clk_50mhz}),
      .clk   (outputs),
      .locked(locked_o)
  );

  assign clk = clk_50mhz;
  assign clk_pix = outputs[0];

  wire unused = ^outputs[OUTPUTS-1:1];
endmodule
