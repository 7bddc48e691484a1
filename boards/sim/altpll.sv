// Stands in for a Cyclone's PLL. Like Quartus, it looks for counters that make the ratio exactly.
`default_nettype none

// verilog_lint: waive-start parameter-name-style
module altpll #(
    parameter lpm_type = "",
    parameter intended_device_family = "",
    parameter operation_mode = "",
    parameter compensate_clock = "",
    parameter port_inclk0 = "",
    parameter port_clk0 = "",
    parameter port_locked = "",
    parameter int inclk0_input_frequency = 1,
    parameter int clk0_multiply_by = 1,
    parameter int clk0_divide_by = 1,
    parameter int width_clock = 5
) (
    input  wire [            1:0] inclk,
    output wire [width_clock-1:0] clk,
    output wire                   locked
);
  localparam int IN_MHZ = 1000000 / inclk0_input_frequency;
  localparam logic TWO = 96'(intended_device_family) == 96'("Cyclone II");
  localparam int PFD_MIN = TWO ? 10 : 5, VCO_MIN = TWO ? 500 : 600, VCO_MAX = TWO ? 1000 : 1300;
  localparam int MAX_DIVIDE = TWO ? 32 : 128, MAX_MULTIPLY = TWO ? 32 : 512;

  // The smallest input divider that works with this output divider, or 0.
  function automatic int input_divider(int divide);
    int vco_scaled = IN_MHZ * clk0_multiply_by * divide;
    input_divider = 0;
    if (vco_scaled >= VCO_MIN * clk0_divide_by && vco_scaled <= VCO_MAX * clk0_divide_by)
      for (int n = IN_MHZ / PFD_MIN; n > 0; n--)
      if (n * clk0_multiply_by * divide % clk0_divide_by == 0 &&
          n * clk0_multiply_by * divide <= MAX_MULTIPLY * clk0_divide_by)
        input_divider = n;
  endfunction

  function automatic int output_divider();
    output_divider = 1;
    for (int divide = 1; divide <= MAX_DIVIDE; divide++)
    if (input_divider(divide) != 0) output_divider = divide;
  endfunction

  localparam int DIVIDE = output_divider();
  localparam int N = input_divider(DIVIDE);

  simulated_clock #(
      .PFD_MHZ(N == 0 ? 0.0 : 1.0 * IN_MHZ / N),
      .PFD_MIN(PFD_MIN),
      .PFD_MAX(325),
      .VCO_MHZ(1.0 * IN_MHZ * clk0_multiply_by * DIVIDE / clk0_divide_by),
      .VCO_MIN(VCO_MIN),
      .VCO_MAX(VCO_MAX),
      .DIVIDE (DIVIDE)
  ) u_clock (
      .clk_o(clk[0])
  );

  assign clk[width_clock-1:1] = '0;
  assign locked = bench.locked_i;
endmodule
