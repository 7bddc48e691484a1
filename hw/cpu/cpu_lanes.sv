// Puts the bytes of a store on their lanes of a word in X, and takes those of a load off in M.
`default_nettype none

module cpu_lanes (
    input wire clk,

    // In X.
    input  wire         load_i,         // the instruction is a load
    input  wire  [ 2:0] funct3_i,       // the width, and whether it is unsigned
    input  wire  [ 1:0] offset_i,       // the low bits of the address
    input  wire  [31:0] store_value_i,  // rs2
    output logic        misaligned_o,   // the address does not suit the width
    output logic [ 3:0] lanes_o,        // a bit for each byte that is wanted
    output logic [31:0] store_word_o,   // the value, repeated on every lane

    // In M, a clock later.
    input  wire  [31:0] load_word_i,  // as memory gave it
    output logic [31:0] load_value_o  // zero unless it was a load
);
  always_comb
    case (funct3_i[1:0])
      cpu_pkg::BYTE: begin
        misaligned_o = 1'b0;
        lanes_o = 4'b0001 << offset_i;
        store_word_o = {4{store_value_i[7:0]}};
      end
      cpu_pkg::HALF: begin
        misaligned_o = offset_i[0];
        lanes_o = offset_i[1] ? 4'b1100 : 4'b0011;
        store_word_o = {2{store_value_i[15:0]}};
      end
      default: begin
        misaligned_o = offset_i != 0;
        lanes_o = 4'b1111;
        store_word_o = store_value_i;
      end
    endcase

  // The word arrives late, so X has already chosen the lane that each part of the value comes from.
  logic [3:0] low_lane_q, sign_lane_q;
  logic [1:0] second_lane_q;  // lane 1 or lane 3
  logic byte_q, word_q;

  wire [3:0] loaded = load_i ? lanes_o : '0;
  wire [3:0] lowest = loaded & ~(loaded << 1), highest = loaded & ~(loaded >> 1);

  always_ff @(posedge clk) begin
    low_lane_q <= lowest;
    second_lane_q <= {lowest[2] && loaded[3], lowest[0] && loaded[1]};
    sign_lane_q <= funct3_i[2] || funct3_i[1] ? '0 : highest;
    byte_q <= funct3_i[1:0] == cpu_pkg::BYTE;
    word_q <= loaded == '1;
  end

  function automatic logic [7:0] pick(logic [1:0] which, logic [7:0] one, logic [7:0] zero);
    pick = ({8{which[1]}} & one) | ({8{which[0]}} & zero);
  endfunction

  wire [31:0] word = load_word_i;
  wire [ 3:0] signs = {word[31], word[23], word[15], word[7]} & sign_lane_q;
  wire [ 1:0] sign = {|signs[3:2], |signs[1:0]};
  wire [ 7:0] low_a = pick(low_lane_q[3:2], word[31:24], word[23:16]);
  wire [ 7:0] low_b = pick(low_lane_q[1:0], word[15:8], word[7:0]);
  wire [ 7:0] second = pick(second_lane_q, word[31:24], word[15:8]);

  assign load_value_o = {
    (word_q ? word[31:16] : 16'b0) | {16{|sign}}, second | {8{byte_q && |sign}}, low_a | low_b
  };

`ifdef ASSERTIONS
  logic other_q = 1'b0;

  always_ff @(posedge clk) begin
    other_q <= !load_i;
    if (other_q) only_a_load_has_a_value : assert (load_value_o == '0);
  end
`endif
endmodule
