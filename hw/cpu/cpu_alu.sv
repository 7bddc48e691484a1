// The integer operations that take one clock, and the branch conditions. There is no clock.
`default_nettype none

module cpu_alu (
    input wire [31:0] a_i,         // rs1
    input wire [31:0] b_i,         // rs2, or the immediate
    input wire [ 2:0] funct3_i,    // chooses logic_o, shift_o and condition_o
    input wire        subtract_i,  // less_o is only right if this is set
    input wire        signed_i,    // for a comparison or a right shift

    output logic [31:0] sum_o,       // a + b, or a - b
    output logic        less_o,      // a < b
    output logic [31:0] logic_o,     // xor, or, and
    output logic [31:0] shift_o,     // a, moved by the low five bits of b
    output logic        condition_o  // whether a branch with this funct3 is taken
);
  // One adder, a bit wider than a word so that its top bit compares.
  wire [32:0] a = {signed_i && a_i[31], a_i};
  wire [32:0] b = {signed_i && b_i[31], b_i};
  assign {less_o, sum_o} = 33'(cpu_pkg::add_or_subtract(35'(a), 35'(b), subtract_i));

  assign condition_o = (funct3_i[2] ? less_o : a_i == b_i) != funct3_i[0];

  assign logic_o = !funct3_i[1] ? a_i ^ b_i : funct3_i[0] ? a_i & b_i : a_i | b_i;

  // One right shifter: to go left by n, start 31 places to the left and go right by 31 - n.
  // Taking the long strides first keeps the later steps narrow.
  wire right = funct3_i[2];
  wire [4:0] amount = right ? b_i[4:0] : ~b_i[4:0];
  wire [62:0] start = right ? {{31{a[32]}}, a_i} : {a_i, 31'b0};
  wire [46:0] by_16 = 47'(start >> {amount[4], 4'b0});
  wire [34:0] by_4 = 35'(by_16 >> {amount[3:2], 2'b0});
  assign shift_o = 32'(by_4 >> amount[1:0]);
endmodule
