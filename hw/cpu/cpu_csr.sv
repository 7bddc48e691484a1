// The machine-mode control and status registers, and what traps and mret do to them. All in M.
`default_nettype none

module cpu_csr (
    input wire clk,
    input wire rst,  // clears mtvec and the counters, and disables interrupts

    // A CSR instruction. The old value is read without a clock.
    input  wire cpu_pkg::csr_e        csr_i,      // which one
    input  wire                       write_i,    // change it
    input  wire                [ 1:0] funct3_i,   // 1 writes, 2 sets bits, 3 clears bits
    input  wire                [31:0] operand_i,  // also the address that a trap is about
    output logic               [31:0] value_o,    // its old value

    // What else the instruction in M does. pc_i must stay for a clock after a trap.
    input  wire                         retire_i,  // it finishes, and is counted
    input  wire                         mret_i,    // it is an mret
    input  wire                         trap_i,    // it traps
    input  wire cpu_pkg::cause_e        cause_i,   // why
    input  wire                  [31:2] pc_i,      // its address
    output logic                 [31:2] resume_o,  // value_o, sooner, if csr_i is mtvec or mepc

    input  wire             frame_irq_i,       // a level: mip bit 11
    input  wire             timer_irq_i,       // a level: mip bit 7
    output logic            wake_o,            // an enabled interrupt is pending
    output logic            interrupt_o,       // and mstatus lets it trap
    output cpu_pkg::cause_e interrupt_cause_o  // which; the frame goes first
);
  localparam int MIE_BIT = 3, MPIE_BIT = 7, TIMER_BIT = 7, FRAME_BIT = 11;
  localparam logic [31:0] MPP_MACHINE = 32'h0000_1800, RV32IM = 32'h4000_1100;

  logic enabled_q, was_enabled_q;  // mstatus.MIE and MPIE
  logic frame_enabled_q, timer_enabled_q, frame_pending_q, timer_pending_q;
  logic [4:0] mcause_q;
  logic [63:0] mcycle_q, minstret_q;
  logic trapped_q;
  logic [31:0] stored, written;

  always_comb
    case (csr_i)
      cpu_pkg::MCYCLE: value_o = mcycle_q[31:0];
      cpu_pkg::MCYCLEH: value_o = mcycle_q[63:32];
      cpu_pkg::MINSTRET: value_o = minstret_q[31:0];
      cpu_pkg::MINSTRETH: value_o = minstret_q[63:32];
      cpu_pkg::MTVEC, cpu_pkg::MSCRATCH, cpu_pkg::MEPC, cpu_pkg::MTVAL: value_o = stored;
      cpu_pkg::MSTATUS:
      value_o = MPP_MACHINE | 32'(was_enabled_q) << MPIE_BIT | 32'(enabled_q) << MIE_BIT;
      cpu_pkg::MISA: value_o = RV32IM;
      cpu_pkg::MIE: value_o = 32'(frame_enabled_q) << FRAME_BIT | 32'(timer_enabled_q) << TIMER_BIT;
      cpu_pkg::MIP: value_o = 32'(frame_pending_q) << FRAME_BIT | 32'(timer_pending_q) << TIMER_BIT;
      cpu_pkg::MCAUSE: value_o = {mcause_q[4], 27'b0, mcause_q[3:0]};
      default: value_o = '0;
    endcase

  // mtvec, mscratch, mepc and mtval share a small RAM, which costs far less than their multiplexers
  // would. It takes one write a clock, so a trap saves mtval, and then mepc.
  wire cause_has_address = cause_i < cpu_pkg::TIMER_IRQ && cause_i != cpu_pkg::ILLEGAL;
  wire [3:0] target =
      rst ? cpu_pkg::MTVEC : trap_i ? cpu_pkg::MTVAL : trapped_q ? cpu_pkg::MEPC : csr_i;
  wire holds_pc = target == cpu_pkg::MTVEC || target == cpu_pkg::MEPC;

  always_comb
    if (rst || (trap_i && !cause_has_address)) written = '0;
    else if (trapped_q) written = {pc_i, 2'b0};
    else if (trap_i || !funct3_i[1]) written = operand_i;
    else if (funct3_i[0]) written = value_o & ~operand_i;
    else written = value_o | operand_i;

  ram_small #(
      .WIDTH(32),
      .WORDS(4)
  ) u_words (
      .clk,
      .write_i(rst || trap_i || trapped_q || (write_i && csr_i[3:2] == cpu_pkg::CSR_IN_RAM)),
      .write_addr_i(target[1:0]),
      .write_data_i({written[31:2], holds_pc ? 2'b0 : written[1:0]}),
      .read_addr_i(csr_i[1:0]),
      .read_data_o(stored)
  );

  assign resume_o = stored[31:2];

  always_ff @(posedge clk) begin
    frame_pending_q <= frame_irq_i;
    timer_pending_q <= timer_irq_i;
    mcycle_q <= mcycle_q + 64'd1;
    if (retire_i) minstret_q <= minstret_q + 64'd1;

    // A write to either half of a counter takes the place of its count.
    if (write_i)
      case (csr_i)
        cpu_pkg::MCYCLE: mcycle_q <= {mcycle_q[63:32], written};
        cpu_pkg::MCYCLEH: mcycle_q <= {written, mcycle_q[31:0]};
        cpu_pkg::MINSTRET: minstret_q <= {minstret_q[63:32], written};
        cpu_pkg::MINSTRETH: minstret_q <= {written, minstret_q[31:0]};
        cpu_pkg::MSTATUS: {was_enabled_q, enabled_q} <= {written[MPIE_BIT], written[MIE_BIT]};
        cpu_pkg::MIE:
        {frame_enabled_q, timer_enabled_q} <= {written[FRAME_BIT], written[TIMER_BIT]};
        cpu_pkg::MCAUSE: mcause_q <= {written[31], written[3:0]};
        default: ;
      endcase

    if (mret_i) {was_enabled_q, enabled_q} <= {1'b1, was_enabled_q};

    trapped_q <= trap_i;
    if (trap_i) begin
      {was_enabled_q, enabled_q} <= {enabled_q, 1'b0};
      mcause_q <= cause_i;
    end

    if (rst) begin
      {was_enabled_q, enabled_q, frame_enabled_q, timer_enabled_q} <= '0;
      trapped_q <= 1'b0;
      mcause_q <= '0;
      mcycle_q <= '0;
      minstret_q <= '0;
    end
  end

  wire frame_wakes = frame_pending_q && frame_enabled_q;
  assign wake_o = frame_wakes || (timer_pending_q && timer_enabled_q);
  assign interrupt_o = wake_o && enabled_q;
  assign interrupt_cause_o = frame_wakes ? cpu_pkg::FRAME_IRQ : cpu_pkg::TIMER_IRQ;

`ifdef ASSERTIONS
  always_ff @(posedge clk)
    if (!rst) begin
      csrs_take_one_write_a_clock : assert ($onehot0({write_i, trap_i, trapped_q}));
      if (trap_i) a_trap_resumes_at_mtvec : assert (csr_i == cpu_pkg::MTVEC);
      if (trapped_q) pc_stays_while_a_trap_saves_it : assert ($stable(pc_i));
    end
`endif
endmodule
