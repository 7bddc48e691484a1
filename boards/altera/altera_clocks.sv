// A Cyclone IV's clocks. The oscillator is the system clock, and a PLL makes the pixel clock of it:
// 25.2, 108 or 83.33 MHz. Quartus chooses the PLL's counters from the ratio.
`default_nettype none

module altera_clocks (
    input  wire clk_50mhz,
    output wire clk,
    output wire clk_pix,
    output wire locked_o
);
  localparam int MODE = board_pkg::VIDEO_MODE;
  localparam int OSCILLATOR_PS = 20_000;

  if (regs_pkg::SYSTEM_CLOCK_HZ != 1_000_000_000 / OSCILLATOR_PS * 1000) begin : g_refused
    $error("SYSTEM_CLOCK_HZ must be the rate of this board's oscillator");
  end

  wire [4:0] outputs;

  altpll #(
      .lpm_type              ("altpll"),
      .intended_device_family("Cyclone IV E"),
      .operation_mode        ("NORMAL"),
      .compensate_clock      ("CLK0"),
      .inclk0_input_frequency(OSCILLATOR_PS),
      .clk0_multiply_by      (MODE == 0 ? 63 : MODE == 1 ? 54 : 5),
      .clk0_divide_by        (MODE == 0 ? 125 : MODE == 1 ? 25 : 3),
      .width_clock           (5),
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

  wire unused = ^outputs[4:1];
endmodule
