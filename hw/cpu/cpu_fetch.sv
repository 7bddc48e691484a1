// F: follows the predictor through memory, and hands each word to D from flip-flops. The word
// arrives from block RAM with half the clock gone, so this stage does nothing else with it.
`default_nettype none

module cpu_fetch #(
    parameter int PC_BITS = 17
) (
    input wire clk,
    input wire stall_i, // F and D hold

    // Drops what has been fetched, and goes on from here.
    input wire        redirect_i,    // never during a stall
    input wire [31:2] redirect_pc_i, // the next address to fetch

    output logic [31:2] fetch_addr_o,  // to program RAM
    input wire [31:0] instr_i,  // its word, a clock later; it holds during a stall
    input wire wait_i,  // the word has not come, so it is asked for again and D is left empty

    input wire cpu_pkg::outcome_t outcome_i,  // from M, for the predictor

    // The instruction in D.
    output logic                     valid_o,   // or else D is empty
    output logic              [31:0] instr_o,   // its word
    output logic                     fault_o,   // its pc is outside RAM
    output logic              [31:2] pc_o,      // its address, or if D is empty, the next one's
    output logic              [31:2] link_o,    // the address after it
    output cpu_pkg::history_t        history_o  // what the predictor knew of it
);
  logic [31:2] pc_q, target;
  logic jumps;
  cpu_pkg::history_t history;

  cpu_predictor #(
      .PC_BITS(PC_BITS)
  ) u_predictor (
      .clk,
      .pc_i     (pc_q),
      .jumps_o  (jumps),
      .history_o(history),
      .target_o (target),
      .outcome_i
  );

  wire [31:2] link = pc_q + 30'd1;
  assign fetch_addr_o = redirect_i ? redirect_pc_i : wait_i ? pc_q : jumps ? target : link;

  always_ff @(posedge clk)
    if (!stall_i) begin
      pc_q <= fetch_addr_o;
      valid_o <= !redirect_i && !wait_i;
      instr_o <= instr_i;
      fault_o <= pc_q[31:PC_BITS] != 0;
      pc_o <= pc_q;
      link_o <= link;
      history_o <= history;
    end

`ifdef ASSERTIONS
  logic stalled_q = 1'b0;

  always_ff @(posedge clk) begin
    stalled_q <= stall_i;
    if (stalled_q) instruction_holds_during_a_stall : assert ($stable(instr_i));
    if (redirect_i) a_redirect_is_never_stalled : assert (!stall_i);
  end
`endif
endmodule
