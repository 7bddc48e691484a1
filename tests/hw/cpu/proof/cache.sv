// Stands in for hw/memory/cache.sv in the proof. It makes the CPU wait whenever the solver likes, and
// answers anything at all.
`default_nettype none

module cache #(
    parameter int RAM_BYTES = 131072,
    parameter int BYTES     = 2048,
    parameter     IMAGE     = ""
) (
    input  wire  clk,
    input  wire  rst,
    output logic starting_o,

    input  wire                          fetch_i,
    input  wire  [$clog2(RAM_BYTES)-1:2] fetch_addr_i,
    output logic [                 31:0] instr_o,
    output logic                         fetch_wait_o,
    input  wire                          starved_i,

    input  wire                          access_i,
    input  wire                          sync_i,
    input  wire                          in_ram_i,
    input  wire  [$clog2(RAM_BYTES)-1:2] addr_i,
    input  wire  [                  3:0] write_i,
    input  wire  [                 31:0] data_i,
    output logic                         wait_o,
    output logic [                 31:0] data_o,

    output bus_pkg::line_request_t line_o,
    input wire bus_pkg::line_reply_t line_i
);
  (* anyseq *)logic [63:0] words;
  (* anyseq *)logic [ 1:0] waits;

  always_ff @(posedge clk) if (fetch_i) instr_o <= words[63:32];

  assign {starting_o, line_o} = '0;
  assign {fetch_wait_o, wait_o, data_o} = {waits[1], waits[0] && (access_i || sync_i), words[31:0]};
endmodule
