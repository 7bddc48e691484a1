// Guesses, from its address alone, whether an instruction jumps and where to, while the instruction
// is still being read. X checks every guess, so the table needs no reset: junk in it costs three
// clocks, and nothing else.
`default_nettype none

module cpu_predictor #(
    parameter int PC_BITS = 17,
    parameter int ENTRIES = 64
) (
    input wire clk,

    // The guess, which needs no clock.
    input wire [31:2] pc_i,  // the instruction that is being read
    output logic jumps_o,  // it is expected to jump
    output cpu_pkg::history_t history_o,  // what is known of it, which comes back in its outcome
    output logic [31:2] target_o,  // where to

    input wire cpu_pkg::outcome_t outcome_i  // what the instruction in M really did
);
  localparam int TAG_LSB = 2 + $clog2(ENTRIES);
  localparam int TAG_BITS = 6;  // more would slow the guess, for the sake of jumps 16 KiB apart
  localparam logic [1:0] USUALLY = 2'd2;

  logic [TAG_BITS-1:0] tag;
  logic [ PC_BITS-1:2] target;
  logic [1:0] confidence, learnt;

  // An instruction gets its entry when it first jumps.
  always_comb begin
    learnt = outcome_i.history.confidence;
    if (!outcome_i.history.known) learnt = USUALLY;
    else if (outcome_i.jumped && learnt != '1) learnt = learnt + 2'd1;
    else if (!outcome_i.jumped && learnt != '0) learnt = learnt - 2'd1;
  end

  ram_small #(
      .WIDTH(TAG_BITS + (PC_BITS - 2) + 2),
      .WORDS(ENTRIES)
  ) u_table (
      .clk,
      .write_i     (outcome_i.valid && (outcome_i.jumped || outcome_i.history.known)),
      .write_addr_i(outcome_i.pc[TAG_LSB-1:2]),
      .write_data_i({outcome_i.pc[TAG_LSB+:TAG_BITS], outcome_i.target[PC_BITS-1:2], learnt}),
      .read_addr_i (pc_i[TAG_LSB-1:2]),
      .read_data_o ({tag, target, confidence})
  );

  assign history_o = {tag == pc_i[TAG_LSB+:TAG_BITS], confidence};
  assign jumps_o   = history_o.known && confidence >= USUALLY;
  assign target_o  = 30'(target);

  wire unused_high_bits = |{pc_i, outcome_i.pc, outcome_i.target};
endmodule
