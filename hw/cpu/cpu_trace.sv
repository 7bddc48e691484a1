// Reports each instruction as it leaves M, on the RISC-V Formal Interface. It only watches, and
// exists only in tests and proofs. An interrupted instruction is not reported, since it did not run.
`default_nettype none

`ifdef RISCV_FORMAL
module cpu_trace (
    input wire clk,
    input wire rst,  // starts the count again

    input wire        advance_i,  // D's instruction enters X
    input wire [31:0] d_instr_i,  // its word
    input wire [ 1:0] d_reads_i,  // rs2, rs1

    input wire [63:0] x_operands_i,  // rs2, rs1
    input wire [ 7:0] x_masks_i,     // stored, loaded
    input wire [31:0] x_stored_i,  // the word that goes to memory

    input wire                         m_retires_i,  // M's instruction finishes
    input wire                         m_traps_i,    // or traps
    input wire cpu_pkg::cause_e        m_cause_i,    // why
    input wire                  [31:2] m_next_pc_i,  // what runs next
    input wire                  [31:2] m_pc_i,       // its own address
    input wire                  [31:2] m_address_i,  // that of its access
    input wire                  [31:0] m_loaded_i,   // the word that came from memory
    input wire cpu_pkg::write_t        m_write_i,    // its write to rd

    output cpu_pkg::rvfi_t rvfi_o  // the report
);
  localparam logic [1:0] MACHINE_MODE = 2'd3, XLEN_32 = 2'd1;

  logic [31:0] x_instr_q, m_instr_q, m_stored_q;
  logic [1:0] x_reads_q, m_reads_q;
  logic [63:0] m_operands_q, order_q;
  logic [7:0] m_masks_q;
  logic entered_handler_q;

  wire valid = m_retires_i || (m_traps_i && m_cause_i < cpu_pkg::TIMER_IRQ);

  always_ff @(posedge clk) begin
    if (advance_i) {x_instr_q, x_reads_q} <= {d_instr_i, d_reads_i};
    {m_instr_q, m_reads_q} <= {x_instr_q, x_reads_q};
    m_operands_q <= x_operands_i;
    m_masks_q <= x_masks_i;
    m_stored_q <= x_stored_i;
    if (valid) order_q <= order_q + 64'd1;
    if (m_retires_i || m_traps_i) entered_handler_q <= m_traps_i;
    if (rst) {order_q, entered_handler_q} <= '0;
  end

  always_comb begin
    rvfi_o.valid = valid;
    rvfi_o.order = order_q;
    rvfi_o.insn = m_instr_q;
    rvfi_o.trap = m_traps_i;
    rvfi_o.halt = 1'b0;
    rvfi_o.intr = entered_handler_q;
    rvfi_o.mode = MACHINE_MODE;
    rvfi_o.ixl = XLEN_32;
    rvfi_o.rs1_addr = m_reads_q[0] ? m_instr_q[19:15] : '0;
    rvfi_o.rs2_addr = m_reads_q[1] ? m_instr_q[24:20] : '0;
    rvfi_o.rs1_rdata = m_reads_q[0] ? m_operands_q[31:0] : '0;
    rvfi_o.rs2_rdata = m_reads_q[1] ? m_operands_q[63:32] : '0;
    rvfi_o.rd_addr = m_write_i.valid ? m_write_i.rd : '0;
    rvfi_o.rd_wdata = m_write_i.valid ? m_write_i.value : '0;
    rvfi_o.pc_rdata = {m_pc_i, 2'b0};
    rvfi_o.pc_wdata = {m_next_pc_i, 2'b0};
    rvfi_o.mem_addr = {m_address_i, 2'b0};
    rvfi_o.mem_rmask = m_retires_i ? m_masks_q[3:0] : '0;
    rvfi_o.mem_wmask = m_retires_i ? m_masks_q[7:4] : '0;
    rvfi_o.mem_rdata = m_loaded_i;
    rvfi_o.mem_wdata = m_stored_q;
  end
endmodule
`endif
