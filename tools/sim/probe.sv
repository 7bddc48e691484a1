// Tells the simulator what no pin shows: the program's frames, its stack, where it is, and how it
// ended. It only watches, and neither the picture nor the input passes through it.
`default_nettype none

module probe (
    input wire clk,
    input wire rst,
    input wire bus_pkg::request_t bus,
    input wire blanking,
    input wire list,  // changes at each swap
    input wire sleeping,  // a wfi is stalled in X
    input wire executing,  // an instruction is in X, and so is `pc` on the next clock
    input wire [31:2] pc,  // of the instruction that is finishing, or is stalled
    input wire writes_rd,
    input wire [4:0] rd,
    input wire [31:0] rd_value,
    input wire mixed,  // the next clock has a new sample
    input wire [15:0] sample
);
  typedef longint unsigned clock_t;
  typedef int unsigned word_t;

  // These are in tools/run/probe.h.
  import "DPI-C" function void probe_reset(bit in_reset);
  import "DPI-C" function void probe_video(
    clock_t clock,
    bit in_blanking,
    bit shown_list
  );
  import "DPI-C" function void probe_sleep(
    clock_t clock,
    bit is_sleeping
  );
  import "DPI-C" function void probe_write(
    clock_t clock,
    word_t  address,
    word_t  value
  );
  import "DPI-C" function void probe_pads_read(clock_t clock);
  import "DPI-C" function void probe_stack(
    word_t at,
    word_t sp
  );
  import "DPI-C" function void probe_sample(
    clock_t  clock,
    shortint value
  );
  import "DPI-C" function void probe_pc(
    clock_t clock,
    word_t  at
  );
  import "DPI-C" function bit probe_wants_pc();

  localparam logic [4:0] SP = 5'd2;

  clock_t clock_q = 0;
  bit rst_q = 1'b1;
  bit [1:0] video_q = '0, sleeping_q = '0;
  bit executed_q = 1'b0, mixed_q = 1'b0;
  bit wants_pc = probe_wants_pc();

  wire [31:0] address = regs_pkg::REG_BASE | 32'(bus.addr);

  // Everything is told as the last stage sees it, a clock after X.
  always @(posedge clk) begin
    clock_q <= clock_q + 1;
    {rst_q, video_q, mixed_q} <= {rst, blanking, list, mixed};
    {sleeping_q, executed_q} <= {sleeping_q[0], sleeping && !rst, executing};
    if (rst != rst_q) probe_reset(rst);
    if ({blanking, list} != video_q) probe_video(clock_q, blanking, list);
    if (sleeping_q[0] != sleeping_q[1]) probe_sleep(clock_q, sleeping_q[0]);
    if (mixed_q) probe_sample(clock_q, sample);
    if (bus.write) probe_write(clock_q, address, bus.wdata);
    if (bus.read && address == regs_pkg::INPUT_PADS) probe_pads_read(clock_q);
    if (writes_rd && rd == SP) probe_stack({pc, 2'b0}, rd_value);
    if (wants_pc && executed_q) probe_pc(clock_q, {pc, 2'b0});
  end
endmodule

bind soc probe u_probe (
    .clk,
    .rst,
    .bus,
    .blanking (u_video.u_registers.blanking_q),
    .list     (u_video.list),
    .sleeping (u_core.u_cpu.stall && u_core.u_cpu.x_q.wfi),
    .executing(u_core.u_cpu.x_live),
    .pc       (u_core.u_cpu.m_pc_q),
    .writes_rd(u_core.u_cpu.m_writes_rd_q),
    .rd       (u_core.u_cpu.m_rd_q),
    .rd_value (u_core.u_cpu.m_result),
    .mixed    (u_audio.complete),
    .sample   (sample_o)
);
