// Stands in for hw/lib/ram_dual.sv in the proof, and answers anything at all.
`default_nettype none

module ram_dual #(
    parameter int WORDS = 1024,
    parameter     IMAGE = ""
) (
    input wire clk,

    input  wire  [$clog2(WORDS)-1:0] a_addr_i,
    input  wire  [              3:0] a_write_i,
    input  wire  [             31:0] a_data_i,
    output logic [             31:0] a_data_o,

    input  wire                      b_read_i,
    input  wire  [$clog2(WORDS)-1:0] b_addr_i,
    output logic [             31:0] b_data_o
);
  (* anyseq *) logic [63:0] words;

  assign a_data_o = words[31:0];
  always_ff @(posedge clk) if (b_read_i) b_data_o <= words[63:32];
endmodule
