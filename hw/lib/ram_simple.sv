// Block RAM with a write port and a read port, each on its own clock.
// Data follows its address by one clock. A read of the word being written gives junk.
`default_nettype none

module ram_simple #(
    parameter int WIDTH = 8,
    parameter int LANES = 1,   // equal parts of a word, which are written apart
    parameter int WORDS = 256
) (
    input wire clk_write,
    input wire [LANES-1:0] write_i,  // stores those lanes of write_data_i at this clock
    input wire [$clog2(WORDS)-1:0] write_addr_i,  // in words
    input wire [WIDTH-1:0] write_data_i,  // the whole word

    input  wire                      clk_read,     // need not be related to clk_write
    input  wire                      read_i,       // read_data_o holds while this is low
    input  wire  [$clog2(WORDS)-1:0] read_addr_i,  // in words
    output logic [        WIDTH-1:0] read_data_o   // the word at the last address read
);
  localparam int LANE = WIDTH / LANES;

  (* no_rw_check *) logic [WIDTH-1:0] words[WORDS];

  always_ff @(posedge clk_write)
    for (int i = 0; i < LANES; i++)
      if (write_i[i]) words[write_addr_i][i*LANE+:LANE] <= write_data_i[i*LANE+:LANE];

  always_ff @(posedge clk_read) begin
    if (read_i) read_data_o <= words[read_addr_i];
`ifdef RAM_JUNK
    if (read_i && write_i != 0 && read_addr_i == write_addr_i) read_data_o <= WIDTH'($urandom);
`endif
  end
endmodule
