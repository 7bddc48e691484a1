// The system and pixel clocks from a 100 MHz oscillator. Each has a PLL of its own, since no one
// oscillator frequency divides into the system clock and a pixel clock within VESA's 0.5 %.
//
//              640x480     1280x1024   1280x800
//   Artix-7    25.2 MHz    108 MHz     83.33 MHz
//   Spartan-6  25.185 MHz  108 MHz     83.33 MHz
`default_nettype none

module xilinx_clocks #(
    parameter bit SPARTAN6 = 0
) (
    input  wire clk_100mhz,
    output wire clk,
    output wire clk_pix,
    output wire locked_o
);
  // {divide in, multiply, divide out} for each video mode, the last mode first.
  localparam logic [71:0] ARTIX7_PIXELS = {
    8'd1, 8'd10, 8'd12, 8'd5, 8'd54, 8'd10, 8'd5, 8'd63, 8'd50
  };
  localparam logic [71:0] SPARTAN6_PIXELS = {
    8'd2, 8'd15, 8'd9, 8'd5, 8'd27, 8'd5, 8'd5, 8'd34, 8'd27
  };
  localparam logic [71:0] PIXELS = SPARTAN6 ? SPARTAN6_PIXELS : ARTIX7_PIXELS;
  localparam logic [23:0] PIXEL = PIXELS[24*board_pkg::VIDEO_MODE+:24];
  localparam int SYSTEM_MULTIPLY = 9;
  localparam int SYSTEM_VCO_HZ = 100_000_000 * SYSTEM_MULTIPLY;

  if (SYSTEM_VCO_HZ % regs_pkg::SYSTEM_CLOCK_HZ != 0) begin : g_refused
    $error("SYSTEM_CLOCK_HZ must divide the PLL's 900 MHz");
  end

  wire clk_reference;
  wire [1:0] locked;

  // A clock pin reaches only the nearest PLL directly.
  BUFG u_buffer (
      .I(clk_100mhz),
      .O(clk_reference)
  );

  xilinx_pll #(
      .SPARTAN6  (SPARTAN6),
      .DIVIDE_IN (1),
      .MULTIPLY  (SYSTEM_MULTIPLY),
      .DIVIDE_OUT(SYSTEM_VCO_HZ / regs_pkg::SYSTEM_CLOCK_HZ)
  ) u_system (
      .clk_100mhz(clk_reference),
      .clk_o     (clk),
      .locked_o  (locked[0])
  );

  xilinx_pll #(
      .SPARTAN6  (SPARTAN6),
      .DIVIDE_IN (32'(PIXEL[23:16])),
      .MULTIPLY  (32'(PIXEL[15:8])),
      .DIVIDE_OUT(32'(PIXEL[7:0]))
  ) u_pixel (
      .clk_100mhz(clk_reference),
      .clk_o     (clk_pix),
      .locked_o  (locked[1])
  );

  assign locked_o = &locked;
endmodule
