// Reads both NES ports at the pace of an SNES console, in steps of 6 us: latch for two, wait for
// one, then 16 clock pulses of two each, which some SNES clones insist on. Only the first eight bits
// count, since pads differ in what follows. The whole takes 210 us.
`default_nettype none

module pad_reader (
    input wire clk,
    input wire rst,  // stops a reading, and releases every button
    input wire start_i,  // a pulse; ignored during a reading

    output logic       latch_o,  // high takes the pads' buttons
    output logic       clock_o,  // high while idle
    input  wire  [1:0] data_i,   // from each pad, synchronised; low is pressed

    output logic [7:0] one_o,  // as INPUT_BUTTON; high is pressed
    output logic [7:0] two_o   // likewise; both change together, once in a reading
);
  localparam int STEP_CLOCKS = 6 * (regs_pkg::SYSTEM_CLOCK_HZ / 1000000);
  localparam int COUNT_BITS = $clog2(STEP_CLOCKS);

  // The clock is low in the odd steps from 3 on, and a bit is taken as it falls.
  localparam logic [5:0] LATCH_STEPS = 6'd2;
  localparam logic [5:0] EIGHTH_BIT_STEP = 6'd17;
  localparam logic [5:0] LAST_STEP = 6'd34;

  logic busy_q;
  logic [COUNT_BITS-1:0] clocks_q;
  logic [5:0] step_q;
  logic [7:0] one_q, two_q;

  always_ff @(posedge clk) begin
    if (!busy_q) begin
      busy_q   <= start_i;
      clocks_q <= '0;
      step_q   <= '0;
      latch_o  <= 1'b0;
      clock_o  <= 1'b1;
    end else begin
      latch_o  <= step_q < LATCH_STEPS;
      clock_o  <= step_q < LATCH_STEPS || !step_q[0];
      clocks_q <= clocks_q + 1'b1;
      if (clocks_q == COUNT_BITS'(STEP_CLOCKS - 1)) begin
        clocks_q <= '0;
        step_q   <= step_q + 1'b1;
        busy_q   <= step_q != LAST_STEP;
        if (!step_q[0]) begin
          one_q <= {!data_i[0], one_q[7:1]};
          two_q <= {!data_i[1], two_q[7:1]};
        end
        if (step_q == EIGHTH_BIT_STEP) {two_o, one_o} <= {two_q, one_q};
      end
    end

    if (rst) begin
      busy_q <= 1'b0;
      one_o  <= '0;
      two_o  <= '0;
    end
  end

`ifdef ASSERTIONS
  always_ff @(posedge clk) if (!rst && latch_o) pad_clock_rests_during_the_latch : assert (clock_o);
`endif
endmodule
