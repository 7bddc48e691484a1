// An RV32IM CPU. F fetches, D decodes and reads registers, X executes, and M finishes and writes rd.
// Only X ever stalls, and holds F and D with it. Only M ever redirects, and drops all three.
`default_nettype none

module cpu #(
    parameter int CODE_BYTES = 131072  // a power of two; a fetch from above it traps
) (
    input wire clk,
    input wire rst,  // one clock is enough; the CPU then starts at address 0
    input wire frame_irq_i,  // a level: mip bit 11
    input wire timer_irq_i,  // a level: mip bit 7

    // Instructions. instr_i follows the address by a clock, and holds while fetch_o is low.
    output logic        fetch_o,       // read a word
    output logic [31:2] fetch_addr_o,  // its address
    input  wire  [31:0] instr_i,       // the word
    input  wire         fetch_wait_i,  // or not yet
    output logic        starved_o,     // nothing is ahead of it, so it is no mere guess

`ifdef RISCV_FORMAL
    output cpu_pkg::rvfi_t rvfi_o,  // each instruction as it finishes
`endif

    // Data. Memory makes an access wait, or refuses it, or does it and answers a load in the next clock.
    // One that waits stays as it is, unless an interrupt takes it back.
    output logic        load_o,        // read a word
    output logic        store_o,       // write these lanes of one
    output logic        sync_o,        // a fence.i: let fetches see all that was stored
    output logic [31:2] data_addr_o,   // the word's address
    output logic [31:0] data_base_o,   // rs1, which is known sooner and is within 2 KiB of it
    output logic        data_below_o,  // the offset from rs1 is negative
    output logic [ 3:0] data_lanes_o,  // a bit for each byte that is wanted
    output logic [31:0] store_data_o,  // each byte on its own lane
    input  wire         data_wait_i,   // the access is not done on this clock; low if there is none
    input  wire         data_fault_i,  // it is refused, and traps
    input  wire  [31:0] load_data_i    // the whole word
);
  // The registers of X and M. Those of D are in cpu_fetch, and X's operands in cpu_operand.
  logic x_valid_q;
  logic [31:2] x_pc_q, x_link_q;
  logic [31:0] x_immediate_q;
  logic [4:0] x_rd_q;
  cpu_pkg::control_t x_q;
  cpu_pkg::history_t x_history_q;

  logic m_retires_q, m_traps_q, m_mret_q, m_writes_rd_q, m_writes_csr_q, m_jumped_q;
  logic m_redirects_q;  // drop everything behind, and fetch from m_next_pc
  logic m_resumes_q;  // and that comes from mtvec or mepc
  logic [31:2] m_pc_q, m_link_q;
  logic [31:0] m_address_q, m_early_result_q;
  logic [4:0] m_rd_q;
  logic [1:0] m_funct3_q;
  cpu_pkg::result_e m_source_q;
  cpu_pkg::csr_e m_csr_q;
  cpu_pkg::cause_e m_cause_q;
  cpu_pkg::history_t m_history_q;

  // What later stages tell earlier ones.
  logic stall, wake, interrupt;
  logic [31:2] m_next_pc;
  logic [31:0] x_result, m_result;
  cpu_pkg::cause_e interrupt_cause;

  // ---- F: fetch what the predictor expects to run.

  logic d_valid, d_fetch_fault;
  logic [31:0] d_instr;
  logic [31:2] d_pc, d_link;
  cpu_pkg::history_t d_history;

  assign fetch_o   = !stall;
  assign starved_o = !d_valid && !x_valid_q && !m_redirects_q;

  cpu_fetch #(
      .PC_BITS($clog2(CODE_BYTES))
  ) u_fetch (
      .clk,
      .stall_i(stall),
      .redirect_i(m_redirects_q),
      .redirect_pc_i(m_next_pc),
      .fetch_addr_o,
      .instr_i,
      .wait_i(fetch_wait_i),
      .outcome_i({m_retires_q, m_jumped_q, m_pc_q, m_address_q[31:2], m_history_q}),
      .valid_o(d_valid),
      .instr_o(d_instr),
      .fault_o(d_fetch_fault),
      .pc_o(d_pc),
      .link_o(d_link),
      .history_o(d_history)
  );

  // ---- D: decode, and gather the operands.

  cpu_pkg::control_t d;
  logic d_reads_rs1, d_reads_rs2, x_a_waiting, x_b_waiting;
  logic [31:0] d_immediate, x_a, x_b;

  cpu_decoder u_decoder (
      .instr_i      (d_instr),
      .fetch_fault_i(d_fetch_fault),
      .control_o    (d),
      .reads_rs1_o  (d_reads_rs1),
      .reads_rs2_o  (d_reads_rs2),
      .immediate_o  (d_immediate)
  );

  cpu_pkg::write_t x_write, m_write;
  assign x_write = {x_valid_q && x_q.writes_rd, x_rd_q, x_result};
  assign m_write = {m_writes_rd_q, m_rd_q, m_result};
  wire x_late = x_q.result[cpu_pkg::LATE_BIT] && d_valid;  // an empty D must not wait for it

  cpu_operand u_a (
      .clk,
      .advance_i (!stall),
      .reads_i   (d_reads_rs1),
      .register_i(d_instr[19:15]),
      .constant_i(32'd0),
      .x_write_i(x_write),
      .x_late_i(x_late),
      .m_write_i(m_write),
      .value_o   (x_a),
      .waiting_o (x_a_waiting)
  );

  cpu_operand u_b (
      .clk,
      .advance_i (!stall),
      .reads_i   (d_reads_rs2),
      .register_i(d_instr[24:20]),
      .constant_i({{20{d_instr[31]}}, d_instr[31:20]}),
      .x_write_i(x_write),
      .x_late_i(x_late),
      .m_write_i(m_write),
      .value_o   (x_b),
      .waiting_o (x_b_waiting)
  );

  always_ff @(posedge clk)
    if (!stall) begin
      x_valid_q <= d_valid && !m_redirects_q;
      x_q <= d;
      x_pc_q <= d_pc;
      x_link_q <= d_link;
      x_rd_q <= d_instr[11:7];
      x_immediate_q <= d_immediate;
      x_history_q <= d_history;
    end

  // ---- X: execute, check the guess, and start a load or a store.

  wire x_live = x_valid_q && !m_redirects_q;
  wire x_ready = x_live && !x_a_waiting && !x_b_waiting;
  wire x_multiplies = x_q.result == cpu_pkg::FROM_MULTIPLIER;
  wire x_divides = x_q.result == cpu_pkg::FROM_DIVIDER;
  wire x_loads = x_q.result == cpu_pkg::FROM_LOAD;

  // The RAMs have an adder to themselves, since the wires to them take a third of a clock.
  wire [31:0] x_from_pc = {x_pc_q, 2'b0} + x_immediate_q;
  wire [31:0] x_from_rs1 = x_a + x_immediate_q;
  wire [31:0] x_address =
      x_q.pc_relative ? x_from_pc : {x_from_rs1[31:1], x_from_rs1[0] && !x_q.jump};

  logic [31:0] x_sum, x_logic, x_shift, m_product, m_quotient, m_loaded;
  logic x_less, x_condition, x_multiplied, x_divided, x_misaligned;

  cpu_alu u_alu (
      .a_i        (x_a),
      .b_i        (x_b),
      .funct3_i   (x_q.funct3),
      .subtract_i (x_q.subtract),
      .signed_i   (x_q.signed_op),
      .sum_o      (x_sum),
      .less_o     (x_less),
      .logic_o    (x_logic),
      .shift_o    (x_shift),
      .condition_o(x_condition)
  );

  cpu_multiplier u_multiplier (
      .clk,
      .run_i   (x_ready && x_multiplies),
      .funct3_i(x_q.funct3[1:0]),
      .a_i     (x_a),
      .b_i     (x_b),
      .done_o  (x_multiplied),
      .result_o(m_product)
  );

  cpu_divider u_divider (
      .clk,
      .run_i   (x_ready && x_divides),
      .funct3_i(x_q.funct3[1:0]),
      .a_i     (x_a),
      .b_i     (x_b),
      .done_o  (x_divided),
      .result_o(m_quotient)
  );

  cpu_lanes u_lanes (
      .clk,
      .load_i       (x_loads),
      .funct3_i     (x_q.funct3),
      .offset_i     (x_from_rs1[1:0]),
      .store_value_i(x_b),
      .misaligned_o (x_misaligned),
      .lanes_o      (data_lanes_o),
      .store_word_o (store_data_o),
      .load_word_i  (load_data_i),
      .load_value_o (m_loaded)
  );

  always_comb
    case (x_q.result[2:0])
      3'(cpu_pkg::FROM_SUM): x_result = x_sum;
      3'(cpu_pkg::FROM_LESS): x_result = 32'(x_less);
      3'(cpu_pkg::FROM_LOGIC): x_result = x_logic;
      3'(cpu_pkg::FROM_SHIFT): x_result = x_shift;
      3'(cpu_pkg::FROM_ADDRESS): x_result = x_address;
      default: x_result = {x_link_q, 2'b0};
    endcase

  wire x_busy = (x_multiplies && !x_multiplied) || (x_divides && !x_divided) ||
      (x_q.wfi && !x_q.exception && !wake) || data_wait_i;
  wire x_leaves = x_ready && !x_busy;
  assign stall = x_live && !x_leaves;

  // D holds what the predictor guessed would come next. The condition is the last thing known.
  wire x_jumps = x_q.jump || (x_q.branch && x_condition);
  wire x_guessed_wrong = x_jumps ? x_address[31:2] != d_pc : x_link_q != d_pc;

  // An interrupt takes the place of the instruction in X, but lets a wfi finish.
  wire x_interrupted = interrupt && !x_q.wfi;
  wire x_may_access = x_ready && !x_interrupted && !x_q.exception && !x_misaligned && !rst;
  assign load_o = x_may_access && x_loads;
  assign store_o = x_may_access && x_q.store;
  assign sync_o = x_may_access && x_q.fence_i;
  assign data_addr_o = x_from_rs1[31:2];
  assign {data_base_o, data_below_o} = {x_a, x_immediate_q[31]};

  wire x_traps = x_interrupted || x_q.exception || (x_jumps && x_address[1]) ||
      ((x_loads || x_q.store) && (x_misaligned || data_fault_i));
  wire x_retires = x_leaves && !x_traps;

  cpu_pkg::cause_e x_cause;
  always_comb
    if (x_interrupted) x_cause = interrupt_cause;
    else if (x_q.exception) x_cause = x_q.cause;
    else if (x_loads) x_cause = x_misaligned ? cpu_pkg::LOAD_MISALIGNED : cpu_pkg::LOAD_FAULT;
    else if (x_q.store) x_cause = x_misaligned ? cpu_pkg::STORE_MISALIGNED : cpu_pkg::STORE_FAULT;
    else x_cause = cpu_pkg::JUMP_MISALIGNED;

  always_ff @(posedge clk) begin
    m_retires_q <= x_retires;
    m_traps_q <= x_leaves && x_traps;
    m_redirects_q <= x_leaves && (x_traps || x_q.refetch || x_guessed_wrong);
    m_resumes_q <= x_leaves && (x_traps || x_q.mret);
    m_mret_q <= x_retires && x_q.mret;
    m_writes_rd_q <= x_retires && x_q.writes_rd;
    m_writes_csr_q <= x_retires && x_q.writes_csr;
    if (x_live) m_pc_q <= x_pc_q;  // it stays while a trap saves it
    m_link_q <= x_link_q;
    m_address_q <= x_address;
    m_early_result_q <= x_result;
    m_source_q <= x_q.result;
    m_rd_q <= x_rd_q;
    m_funct3_q <= x_q.funct3[1:0];
    m_csr_q <= x_traps || rst ? cpu_pkg::MTVEC : x_q.csr;
    m_cause_q <= x_cause;
    m_jumped_q <= x_jumps;
    m_history_q <= x_history_q;

    // Reset empties the pipeline as a trap does, and resumes at mtvec, which it has cleared.
    if (rst) begin
      {m_redirects_q, m_resumes_q} <= '1;
      {m_retires_q, m_traps_q, m_mret_q, m_writes_rd_q, m_writes_csr_q} <= '0;
    end
  end

  // ---- M: take a trap, or else finish the instruction and write rd.

  logic [31:0] m_csr_value, m_computed;
  logic [31:2] m_resume_pc;

  cpu_csr u_csr (
      .clk,
      .rst,
      .csr_i            (m_csr_q),
      .write_i          (m_writes_csr_q),
      .funct3_i         (m_funct3_q),
      .operand_i        (m_address_q),
      .value_o          (m_csr_value),
      .retire_i         (m_retires_q),
      .mret_i           (m_mret_q),
      .trap_i           (m_traps_q),
      .cause_i          (m_cause_q),
      .pc_i             (m_pc_q),
      .resume_o         (m_resume_pc),
      .frame_irq_i,
      .timer_irq_i,
      .wake_o           (wake),
      .interrupt_o      (interrupt),
      .interrupt_cause_o(interrupt_cause)
  );

  always_comb
    case (m_source_q)
      cpu_pkg::FROM_LOAD: m_computed = '0;
      cpu_pkg::FROM_CSR: m_computed = m_csr_value;
      cpu_pkg::FROM_MULTIPLIER: m_computed = m_product;
      cpu_pkg::FROM_DIVIDER: m_computed = m_quotient;
      default: m_computed = m_early_result_q;
    endcase

  assign m_result  = m_loaded | m_computed;
  assign m_next_pc = m_resumes_q ? m_resume_pc : m_jumped_q ? m_address_q[31:2] : m_link_q;

`ifdef ASSERTIONS
  always_ff @(posedge clk) begin
    if (rst) reset_touches_no_memory : assert (!load_o && !store_o);
    if (load_o) an_access_is_a_load_or_a_store : assert (!store_o);
    if (!rst && x_live && x_q.writes_rd) x0_is_never_written : assert (x_rd_q != 0);
  end
`endif

`ifdef RISCV_FORMAL
  cpu_trace u_trace (
      .clk,
      .rst,
      .advance_i   (!stall),
      .d_instr_i   (d_instr),
      .d_reads_i   ({d_reads_rs2, d_reads_rs1}),
      .x_operands_i({x_b, x_a}),
      .x_masks_i   ({store_o ? data_lanes_o : 4'b0, load_o ? data_lanes_o : 4'b0}),
      .x_stored_i  (store_data_o),
      .m_retires_i (m_retires_q),
      .m_traps_i   (m_traps_q),
      .m_cause_i   (m_cause_q),
      .m_next_pc_i (m_next_pc),
      .m_pc_i      (m_pc_q),
      .m_address_i (m_address_q[31:2]),
      .m_loaded_i  (load_data_i),
      .m_write_i   (m_write),
      .rvfi_o
  );
`endif
endmodule
