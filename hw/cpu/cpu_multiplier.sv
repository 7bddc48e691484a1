// Multiplies in LUTs, one byte of b a clock, as four radix-4 Booth rows. mul stops as soon as the
// rest of b is only its sign, after 2 to 4 clocks; mulh, mulhsu and mulhu take 5.
`default_nettype none

module cpu_multiplier (
    input wire clk,

    // Hold these until done_o.
    input wire        run_i,     // multiply; dropping it gives up
    input wire [ 1:0] funct3_i,  // mul, mulh, mulhsu, mulhu
    input wire [31:0] a_i,       // rs1
    input wire [31:0] b_i,       // rs2, whose size sets the time

    output logic        done_o,   // this is the last clock
    output logic [31:0] result_o  // in the clock after done_o
);
  localparam logic [1:0] MUL = 2'd0, MULHU = 2'd3;

  // ---- In X: each half of the byte adds its two rows to a sum of its own.

  logic started_q;
  logic [2:0] step_q;
  logic [8:0] next_digits_q;  // chosen a step ahead
  logic [32:0] low_carried_q, high_carried_q;  // the sums so far, less a byte; zero at the start
  logic [31:0] low_q, high_q;  // this step's sums, for M
  logic [ 1:0] last_step_q;

  wire  [32:0] a = {funct3_i != MULHU && a_i[31], a_i};
  wire  [40:0] b = {{8{!funct3_i[1] && b_i[31]}}, b_i, 1'b0};
  wire  [ 8:0] digits = started_q ? next_digits_q : b[8:0];

  // Adds a times one Booth digit, -2 to 2, to the sum.
  function automatic logic [34:0] add_row(logic [32:0] sum, logic [32:0] by, logic [2:0] digit);
    logic [34:0] row;
    case (digit)
      3'b000, 3'b111: row = '0;
      3'b011, 3'b100: row = {by[32], by, 1'b0};
      default: row = {{2{by[32]}}, by};
    endcase
    add_row = cpu_pkg::add_or_subtract({{2{sum[32]}}, sum}, row, digit[2]);
  endfunction

  function automatic logic [36:0] add_two_rows(logic [32:0] sum, logic [32:0] by, logic [4:0] two);
    add_two_rows = {2'b0, add_row(sum, by, two[2:0])};
    add_two_rows[36:2] = add_row(add_two_rows[34:2], by, two[4:2]);
  endfunction

  // The whole CPU waits on done_o, so it comes from a flip-flop, and no step is first and last.
  wire fits_3_bytes = b_i[31:23] == '0 || b_i[31:23] == '1;
  wire fits_2_bytes = b_i[31:15] == '0 || b_i[31:15] == '1;
  wire [3:0] next_is_last = funct3_i == MUL ? {2'b11, fits_3_bytes, fits_2_bytes} : 4'b1000;

  always_ff @(posedge clk) begin : multiply
    logic [40:0] low, high;
    if (run_i) begin
      low = 41'($signed(add_two_rows(low_carried_q, a, digits[4:0])));
      high[3:0] = high_carried_q[3:0];
      high[40:4] = add_two_rows(33'($signed(high_carried_q[32:4])), a, digits[8:4]);
      {low_q, high_q} <= {low[31:0], high[31:0]};
      {low_carried_q, high_carried_q} <= {low[40:8], high[40:8]};
      next_digits_q <= 9'(b[40:8] >> {step_q[1:0], 3'b0});
      done_o <= next_is_last[step_q[1:0]];
      last_step_q <= step_q[1:0];
      step_q <= step_q + 3'd1;
    end
    started_q <= run_i && !done_o;
    if (!run_i || done_o) {done_o, step_q, low_carried_q, high_carried_q} <= '0;
  end

  // ---- A clock later: the two sums are added, which settles one more byte of the product.

  logic carry_q;  // out of the last byte that was settled
  logic [23:0] settled_q;
  wire [31:0] sum = low_q + high_q + 32'(carry_q);

  always_ff @(posedge clk) begin
    carry_q   <= started_q && (sum[8] ^ low_q[8] ^ high_q[8]);
    settled_q <= {sum[7:0], settled_q[23:8]};
  end

  // The low word lies as many bytes up as steps were saved. A fifth step leaves the high word where
  // a first leaves the low.
  assign result_o = 32'({sum, settled_q} >> {~last_step_q, 3'b0});

`ifdef ASSERTIONS
  logic unfinished_q = 1'b0;

  always_ff @(posedge clk) begin
    unfinished_q <= run_i && !done_o;
    if (unfinished_q && run_i) factors_hold_until_done : assert ($stable({funct3_i, a_i, b_i}));
  end
`endif
endmodule
