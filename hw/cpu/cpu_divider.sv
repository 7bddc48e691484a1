// Long division: a clock to take a's magnitude, one for each of its leading bytes of zeros, one for
// each other bit, and one to set the sign.
`default_nettype none

module cpu_divider (
    input wire clk,

    // Hold these until done_o.
    input wire        run_i,     // divide; dropping it gives up
    input wire [ 1:0] funct3_i,  // div, divu, rem, remu
    input wire [31:0] a_i,       // the dividend
    input wire [31:0] b_i,       // the divisor

    output logic        done_o,   // this is the last clock
    output logic [31:0] result_o  // in the clock after done_o
);
  logic started_q, negative_q;
  logic skipping_q;  // only zeros have left the dividend
  logic [5:0] bits_done_q;
  logic [31:0] remainder_q;
  logic [31:0] bits_q;  // the dividend leaves at the top as the quotient enters at the bottom

  wire wants_remainder = funct3_i[1];
  wire a_negative = !funct3_i[0] && a_i[31];
  wire b_negative = !funct3_i[0] && b_i[31];

  assign done_o   = bits_done_q[5];
  assign result_o = bits_q;

  always_ff @(posedge clk) begin : divide
    logic [31:0] value, trial;
    logic [2:0] borrow;
    logic negate, fits, skip;
    if (run_i) begin
      // Subtracts b's magnitude: a negative b is added.
      {borrow, trial} = cpu_pkg::add_or_subtract({2'b0, remainder_q, bits_q[31]},
                                                 {{3{b_negative}}, b_i}, !b_negative);
      fits = borrow == 0;
      skip = skipping_q && bits_q[31:24] == 0;

      // The first clock and the last share one negator. Division by zero gives -1 whatever a's sign.
      value = !started_q ? a_i : wants_remainder ? remainder_q : bits_q;
      negate = !started_q ? a_negative : negative_q;
      negative_q <= wants_remainder ? a_negative : a_negative != b_negative && b_i != 0;

      if (!started_q || done_o) bits_q <= (negate ? ~value : value) + 32'(negate);
      else bits_q <= skip ? {bits_q[23:0], {8{fits}}} : {bits_q[30:0], fits};
      remainder_q <= fits ? trial : {remainder_q[30:0], bits_q[31]};
      bits_done_q <= bits_done_q + (skip ? 6'd8 : 6'd1);
      skipping_q  <= !started_q || skip;
    end

    started_q <= run_i && !done_o;
    if (!started_q) remainder_q <= '0;
    if (!started_q || !run_i || done_o) bits_done_q <= '0;
  end

`ifdef ASSERTIONS
  logic unfinished_q = 1'b0;

  always_ff @(posedge clk) begin
    unfinished_q <= run_i && !done_o;
    if (unfinished_q && run_i)
      division_operands_hold_until_done : assert ($stable({funct3_i, a_i, b_i}));
  end
`endif
endmodule
