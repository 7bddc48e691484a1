// Block RAM of 32-bit words on one clock: port A reads and writes bytes, port B only reads.
// Data follows its address by one clock. A read of the word being written gives junk.
`default_nettype none

module ram_dual #(
    parameter int WORDS = 1024,
    parameter     IMAGE = ""     // a $readmemh file, or none
) (
    input wire clk,

    input  wire  [$clog2(WORDS)-1:0] a_addr_i,   // in words
    input  wire  [              3:0] a_write_i,  // a bit for each byte, the lowest first
    input  wire  [             31:0] a_data_i,   // to write
    output logic [             31:0] a_data_o,   // read at every clock

    input  wire                      b_read_i,  // b_data_o holds while this is low
    input  wire  [$clog2(WORDS)-1:0] b_addr_i,  // in words
    output logic [             31:0] b_data_o   // the word at the last address read
);
  (* no_rw_check *) logic [3:0][7:0] words[WORDS];

  initial if (IMAGE != "") $readmemh(IMAGE, words);

  always_ff @(posedge clk) begin
    if (a_write_i[0]) words[a_addr_i][0] <= a_data_i[7:0];
    if (a_write_i[1]) words[a_addr_i][1] <= a_data_i[15:8];
    if (a_write_i[2]) words[a_addr_i][2] <= a_data_i[23:16];
    if (a_write_i[3]) words[a_addr_i][3] <= a_data_i[31:24];
    a_data_o <= words[a_addr_i];
    if (b_read_i) b_data_o <= words[b_addr_i];
`ifdef RAM_JUNK
    if (a_write_i != 0) a_data_o <= $urandom;
    if (a_write_i != 0 && b_read_i && a_addr_i == b_addr_i) b_data_o <= $urandom;
`endif
  end
endmodule
