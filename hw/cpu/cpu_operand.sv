// One operand of the instruction in X: a copy of the registers, and the ways round it for values
// that are still in the pipeline. A late result is not there when its user enters X, so the user
// waits for one clock, in which the operand is taken from M.
`default_nettype none

module cpu_operand (
    input wire clk,
    input wire advance_i, // D's instruction enters X at this clock

    // What D's instruction wants: a register, or else the constant.
    input wire        reads_i,     // it wants the register
    input wire [ 4:0] register_i,  // which one
    input wire [31:0] constant_i,  // its operand if not

    // What the two instructions ahead of it write. M's write goes into the registers.
    input wire cpu_pkg::write_t x_write_i,  // never to x0
    input wire x_late_i,  // X's value is not known until M
    input wire cpu_pkg::write_t m_write_i,  // never to x0

    output logic [31:0] value_o,   // the operand, in X
    output logic        waiting_o  // value_o is not right until the next clock
);
  logic [31:0] stored;

  ram_small #(
      .WIDTH(32),
      .WORDS(32)
  ) u_registers (
      .clk,
      .write_i     (m_write_i.valid),
      .write_addr_i(m_write_i.rd),
      .write_data_i(m_write_i.value),
      .read_addr_i (register_i),
      .read_data_o (stored)
  );

  typedef enum logic [1:0] {
    CONSTANT,
    STORED,
    IN_X,
    IN_M
  } place_e;

  place_e place;
  always_comb
    if (waiting_o) place = IN_M;
    else if (!reads_i) place = CONSTANT;
    else if (x_write_i.valid && x_write_i.rd == register_i) place = IN_X;
    else if (m_write_i.valid && m_write_i.rd == register_i) place = IN_M;
    else place = STORED;

  wire [31:0] early = place == IN_X ? x_write_i.value : place == STORED ? stored : constant_i;
  wire [31:0] found = place == IN_M ? m_write_i.value : early;

  always_ff @(posedge clk) begin
    waiting_o <= advance_i && place == IN_X && x_late_i;
    if (advance_i || waiting_o) value_o <= place == STORED && register_i == 0 ? '0 : found;
  end

`ifdef ASSERTIONS
  logic waited_q = 1'b0;

  always_ff @(posedge clk) begin
    waited_q <= waiting_o;
    if (waited_q) an_operand_waits_one_clock : assert (!waiting_o);
  end
`endif
endmodule
