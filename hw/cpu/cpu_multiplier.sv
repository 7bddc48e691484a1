// Multiplies in LUTs, one byte of b a clock, as four radix-4 Booth rows. mul stops as soon as the
// rest of b is only its sign, after 1 to 4 clocks; mulh, mulhsu and mulhu take 5.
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

  logic started_q;
  logic [2:0] step_q;
  logic [8:0] next_digits_q;  // chosen a step ahead, since the rows take most of a clock
  logic [1:0] last_step_q;
  logic [32:0] upper_q;  // the sum so far, above the bits that are settled; zero at the start
  logic [55:0] product_q;  // moves right by a byte each step

  wire [32:0] a = {funct3_i != MULHU && a_i[31], a_i};
  wire [40:0] b = {{8{!funct3_i[1] && b_i[31]}}, b_i, 1'b0};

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

  // The next sum, above the eight bits that these rows settle.
  function automatic logic [40:0] add_byte(logic [32:0] sum, logic [32:0] by, logic [8:0] digits);
    add_byte = {8'b0, sum};
    add_byte[34:0] = add_row(add_byte[32:0], by, digits[2:0]);
    add_byte[36:2] = add_row(add_byte[34:2], by, digits[4:2]);
    add_byte[38:4] = add_row(add_byte[36:4], by, digits[6:4]);
    add_byte[40:6] = add_row(add_byte[38:6], by, digits[8:6]);
  endfunction

  wire fits_3_bytes = b_i[31:23] == '0 || b_i[31:23] == '1;
  wire fits_2_bytes = fits_3_bytes && (b_i[23:15] == '0 || b_i[23:15] == '1);
  wire fits_1_byte = fits_2_bytes && (b_i[15:7] == '0 || b_i[15:7] == '1);
  wire [3:0] fits = {1'b1, fits_3_bytes, fits_2_bytes, fits_1_byte};
  assign done_o = funct3_i == MUL ? fits[step_q[1:0]] : step_q[2];

  always_ff @(posedge clk) begin : multiply
    logic [40:0] sum;
    if (run_i) begin
      sum = add_byte(upper_q, a, started_q ? next_digits_q : b[8:0]);
      next_digits_q <= 9'(b[40:8] >> {step_q[1:0], 3'b0});
      upper_q <= sum[40:8];
      product_q <= {sum[31:0], product_q[31:8]};
      last_step_q <= step_q[1:0];
      step_q <= step_q + 3'd1;
    end
    started_q <= run_i && !done_o;
    if (!run_i || done_o) begin
      step_q  <= '0;
      upper_q <= '0;
    end
  end

  // The low word lies as many bytes up as steps were saved. A fifth step leaves the high word where
  // a first leaves the low.
  assign result_o = 32'(product_q >> {~last_step_q, 3'b0});

`ifdef ASSERTIONS
  logic unfinished_q = 1'b0;

  always_ff @(posedge clk) begin
    unfinished_q <= run_i && !done_o;
    if (unfinished_q && run_i) factors_hold_until_done : assert ($stable({funct3_i, a_i, b_i}));
  end
`endif
endmodule
