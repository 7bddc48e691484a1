// What holds of the core for ever, with any program, waits, interrupts, resets and state at power-up: its
// registers and pc are consistent, it makes progress, and every access completes.
// The claims are about RVFI and the pins. Below them are the invariants that induction needs.
`default_nettype none

// verilog_lint: waive-start generate-label-prefix

module core_proof (
    input wire        clk,
    input wire        rst,
    input wire        frame_irq_i,
    input wire        timer_irq_i,
    input wire [31:0] bus_rdata_i,
    input wire [ 1:0] lent_i
);
  localparam int RAM_BYTES = 131072, VRAM_BYTES = 32768;
  localparam int LONGEST_WAIT = 37;  // for a division straight after reset
  localparam logic [6:0] LOAD = 7'h03, STORE = 7'h23;
  localparam logic [31:0] WFI = 32'h10500073;

  cpu_pkg::rvfi_t rvfi;
  bus_pkg::request_t bus;

  core #(
      .RAM_BYTES  (RAM_BYTES),
      .CACHE_BYTES(`CACHE_BYTES)
  ) dut (
      .clk,
      .rst,
      .frame_irq_i,
      .timer_irq_i,
      .rvfi_o     (rvfi),
      .bus_o      (bus),
      .bus_rdata_i,
      .lent_i,
      .line_o     (),
      .line_i     ('0),
      .vram_addr_i('0),
      .vram_data_o()
  );

  logic started_q = 1'b0, was_reset_q;
  always_ff @(posedge clk) {started_q, was_reset_q} <= {1'b1, rst};
  always_comb if (!started_q) assume (rst);

  logic interrupted, asleep, kept_waiting;  // which RVFI does not show
  wire retires = rvfi.valid && !rvfi.trap;

  // ---- Any register reads as what was last written to it, and x0 as zero.

  (* anyconst *) logic [4:0] watched;
  logic [31:0] value_q;
  logic known_q = 1'b0;
  wire writes_watched = rvfi.valid && rvfi.rd_addr == watched && watched != 0;

  always_ff @(posedge clk)
    if (started_q && writes_watched)
      {known_q, value_q} <= {1'b1, rvfi.rd_wdata};

  always_comb
    if (started_q && rvfi.valid) begin
      if (known_q && rvfi.rs1_addr == watched) assert (rvfi.rs1_rdata == value_q);
      if (known_q && rvfi.rs2_addr == watched) assert (rvfi.rs2_rdata == value_q);
      if (rvfi.rs1_addr == 0) assert (rvfi.rs1_rdata == 0);
      if (rvfi.rs2_addr == 0) assert (rvfi.rs2_rdata == 0);
      if (rvfi.trap) assert (rvfi.rd_addr == 0);
      cover (known_q && rvfi.rs1_addr == watched && rvfi.rs2_addr == watched && value_q == 42);
    end

  // ---- Each instruction is where the one before it led, whatever the predictor guessed.

  logic [31:0] next_pc_q;
  wire finishes = rvfi.valid || interrupted;

  always_ff @(posedge clk) if (finishes || was_reset_q) next_pc_q <= rvfi.pc_wdata;

  always_comb
    if (started_q && finishes) begin
      assert (rvfi.pc_rdata == next_pc_q);
      cover (retires && rvfi.order == 1 && rvfi.pc_rdata == 32'h100);
      cover (interrupted);
    end

  // ---- Something finishes every few clocks, unless a wfi waits for an interrupt or memory is slow.

  logic [5:0] waited_q;
  always_ff @(posedge clk)
    waited_q <= rst || asleep || kept_waiting || finishes ? '0 : waited_q + 6'd1;

  always_comb
    if (started_q) begin
      assert (waited_q <= LONGEST_WAIT);
      cover (waited_q == 9);
      cover (asleep);
    end

  // ---- A load or a store is one clock on the bus, or reaches a memory, or traps; never the ROM.

  wire loads = rvfi.valid && rvfi.mem_rmask != 0;
  wire stores = rvfi.valid && rvfi.mem_wmask != 0;
  logic [1:0] lent;  // as the instruction found it
  always_comb assume (lent_i != 2'b10);
  wire [31:0] lent_bytes = lent[1] ? 65536 : lent[0] ? 32768 : 0;
  wire in_ram = rvfi.mem_addr < RAM_BYTES - lent_bytes;
  wire in_vram = rvfi.mem_addr - regs_pkg::VRAM_BASE < VRAM_BYTES + lent_bytes;
  wire in_window = rvfi.mem_addr - regs_pkg::REG_BASE < regs_pkg::REG_WINDOW_BYTES;

  always_comb
    if (started_q) begin
      assert (loads == (retires && rvfi.insn[6:0] == LOAD));
      assert (stores == (retires && rvfi.insn[6:0] == STORE));
      assert (bus.read == (loads && in_window) && bus.write == (stores && in_window));
      if (loads || stores) assert (in_ram || in_vram || in_window);
      if (stores) assert (rvfi.mem_addr >= regs_pkg::RAM_BOOT_BYTES);
      if (bus.read || bus.write) assert (regs_pkg::REG_BASE + 32'(bus.addr) == rvfi.mem_addr);
      if (bus.read && rvfi.rd_addr != 0) assert (rvfi.rd_wdata == bus_rdata_i);
      if (bus.write) assert (bus.wdata == rvfi.rs2_rdata);
      cover (bus.read && rvfi.rd_wdata == 42);
      cover (bus.write);
      cover (rvfi.valid && rvfi.trap && rvfi.insn[6:0] == STORE && rvfi.mem_addr == 0);
    end

  // ---- Invariants. These blocks are named after the instances, so that when Yosys flattens the
  // core it joins each hierconn wire to the one of that name inside.

  generate
    if (1) begin : dut
      (* hierconn *) wire fetch_wait, data_wait;
      (* hierconn *) wire [31:2] addr;
      assign kept_waiting = fetch_wait || data_wait;

      if (1) begin : u_memories
        (* hierconn *)wire [3:0] ram_write;
        (* hierconn *)wire [1:0] lent_q;
        always_ff @(posedge clk) lent <= lent_q;
        always_comb begin
          if (started_q && !was_reset_q)
            assert (lent_q != 2'b10 && (`CACHE_BYTES == 0 || lent_q == 0));
          if (ram_write != 0) assert (addr >= regs_pkg::RAM_BOOT_BYTES / 4 && !rst);
          if (ram_write != 0) assert (addr < (`CACHE_BYTES != 0 ? RAM_BYTES : RAM_BYTES / 2) / 4);
        end
      end

      if (1) begin : u_cpu
        (* hierconn *) wire d_valid, d_fetch_fault;
        (* hierconn *) wire x_valid_q, x_live, x_ready, x_a_waiting, x_b_waiting, wake;
        (* hierconn *) wire m_traps_q, m_redirects_q;
        (* hierconn *) wire [31:2] d_pc, d_link, x_pc_q, x_link_q;
        (* hierconn *) wire [31:0] x_immediate_q, x_a, x_b;
        (* hierconn *) wire [4:0] x_rd_q;
        (* hierconn *) cpu_pkg::control_t x_q;

        if (1) begin : u_fetch
          (* hierconn *) wire [31:2] pc_q;
        end
        if (1) begin : u_trace
          (* hierconn *)wire [31:0] x_instr_q;
          (* hierconn *)wire [ 1:0] x_reads_q;
        end
        if (1) begin : u_multiplier
          (* hierconn *) wire done_o;
          (* hierconn *) wire [2:0] step_q;
        end
        if (1) begin : u_divider
          (* hierconn *) wire started_q, skipping_q;
          (* hierconn *) wire [5:0] bits_done_q;
        end
        if (1) begin : u_a
          if (1) begin : u_registers
            (* hierconn *)wire [ 4:0] watched;
            (* hierconn *)wire [31:0] word_q;
          end
        end
        if (1) begin : u_b
          if (1) begin : u_registers
            (* hierconn *)wire [ 4:0] watched;
            (* hierconn *)wire [31:0] word_q;
          end
        end

        assign interrupted = m_traps_q && !rvfi.valid;
        assign asleep = x_ready && u_trace.x_instr_q == WFI && !wake;

        // What X holds is what its word decodes to.
        cpu_pkg::control_t decoded;
        logic [31:0] immediate;
        logic [1:0] reads;
        cpu_decoder u_decoded (
            .instr_i      (u_trace.x_instr_q),
            .fetch_fault_i(x_pc_q >= RAM_BYTES / 4),
            .control_o    (decoded),
            .reads_rs1_o  (reads[0]),
            .reads_rs2_o  (reads[1]),
            .immediate_o  (immediate)
        );

        // The operands in X are up to date, with M's write, unless they are waiting for it.
        wire [31:0] newest = writes_watched ? rvfi.rd_wdata : value_q;
        wire [4:0] rs1 = u_trace.x_instr_q[19:15], rs2 = u_trace.x_instr_q[24:20];

        // The clocks that the pipeline can have spent since something finished.
        wire [5:0] spent = !x_valid_q ? 1 + d_valid : 3 + 6'(u_multiplier.step_q) +
            6'(u_divider.started_q) + u_divider.bits_done_q;
        wire [31:0] coming_pc = finishes ? rvfi.pc_wdata : next_pc_q;

        always_comb begin
          assume (u_a.u_registers.watched == watched && u_b.u_registers.watched == watched);
          if (known_q) assert (started_q && watched != 0);
          if (known_q)
            assert (u_a.u_registers.word_q == value_q && u_b.u_registers.word_q == value_q);
          if (started_q && was_reset_q) assert (m_redirects_q);
          if (started_q && m_redirects_q) assert (finishes || (was_reset_q && waited_q == 0));

          if (started_q && x_live) begin
            assert (x_q == decoded && x_immediate_q == immediate && u_trace.x_reads_q == reads);
            assert (x_rd_q == u_trace.x_instr_q[11:7]);
            if (reads[0] && rs1 == 0) assert (x_a == 0 && !x_a_waiting);
            if (reads[1] && rs2 == 0) assert (x_b == 0 && !x_b_waiting);
            if (reads[0] && rs1 == watched && known_q && !x_a_waiting) assert (x_a == newest);
            if (reads[1] && rs2 == watched && known_q && !x_b_waiting) assert (x_b == newest);

            assert (x_link_q == x_pc_q + 30'd1);
            if (!d_valid) assert (d_pc == u_fetch.pc_q);
          end

          if (started_q && !m_redirects_q) begin
            assert ({x_valid_q ? x_pc_q : d_valid ? d_pc : u_fetch.pc_q, 2'b0} == coming_pc);
            if (d_valid) assert (d_link == d_pc + 30'd1);
            if (d_valid) assert (d_fetch_fault == (d_pc >= RAM_BYTES / 4));

            if (!finishes) assert (waited_q <= spent);
            if (!finishes && x_valid_q) assert (x_ready);
            if (!x_valid_q && d_valid) assert (!x_a_waiting && !x_b_waiting);
            assert (u_multiplier.step_q <= 4 && u_divider.bits_done_q <= 32);
            if (u_multiplier.step_q == 4) assert (u_multiplier.done_o);
            if (!u_divider.started_q) assert (u_divider.bits_done_q == 0);
            if (u_divider.skipping_q) assert (u_divider.bits_done_q[2:0] == 0);
            if (u_multiplier.step_q != 0)
              assert (x_ready && x_q.result == cpu_pkg::FROM_MULTIPLIER);
            if (u_divider.started_q) assert (x_ready && x_q.result == cpu_pkg::FROM_DIVIDER);
          end
        end
      end
    end
  endgenerate
endmodule
