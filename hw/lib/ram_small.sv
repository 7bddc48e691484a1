// A few dozen words in LUTs. A write takes effect at the clock; a read needs none.
`default_nettype none

module ram_small #(
    parameter int WIDTH = 32,
    parameter int WORDS = 32
) (
    input wire                     clk,
    input wire                     write_i,       // stores write_data_i at this clock
    input wire [$clog2(WORDS)-1:0] write_addr_i,  // in words
    input wire [        WIDTH-1:0] write_data_i,  // the whole word

    input  wire  [$clog2(WORDS)-1:0] read_addr_i,  // in words
    output logic [        WIDTH-1:0] read_data_o   // follows read_addr_i at once
);
  (* ram_style = "distributed" *) logic [WIDTH-1:0] words[WORDS];

  always_ff @(posedge clk) if (write_i) words[write_addr_i] <= write_data_i;

  assign read_data_o = words[read_addr_i];
endmodule
