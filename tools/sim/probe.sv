// Tells the simulator what no pin shows: the program's frames, its stack, where it is, and how it
// ended. It only watches, and neither the picture nor the input passes through it.
`default_nettype none

module probe (
    input wire clk,
    input wire rst,
    input wire bus_pkg::request_t bus,
    input wire blanking,
    input wire list,  // changes at each swap
    input wire sleeping,  // in a wfi
    input wire [31:2] pc,  // of the instruction that is finishing, or is stalled
    input wire writes_rd,
    input wire [4:0] rd,
    input wire [31:0] rd_value
);
  import "DPI-C" function void probe_state(
    input bit in_reset,
    input bit in_blanking,
    input bit shown_list
  );
  import "DPI-C" function void probe_sleep(input bit is_sleeping);
  import "DPI-C" function void probe_write(
    input int unsigned address,
    input int unsigned value
  );
  import "DPI-C" function void probe_pads_read();
  import "DPI-C" function void probe_stack(
    input int unsigned at,
    input int unsigned sp
  );
  import "DPI-C" function bit probe_wants_pc();
  import "DPI-C" function void probe_pc(input int unsigned at);

  localparam logic [4:0] SP = 5'd2;

  logic [2:0] state_q = 3'b100;
  bit sleeping_q = 1'b0;
  bit wants_pc = probe_wants_pc();

  always @(posedge clk) begin
    if ({rst, blanking, list} != state_q) begin
      state_q <= {rst, blanking, list};
      probe_state(rst, blanking, list);
    end
    if (sleeping != sleeping_q) begin
      sleeping_q <= sleeping;
      probe_sleep(sleeping);
    end
    if (bus.write) probe_write(regs_pkg::REG_BASE | 32'(bus.addr), bus.wdata);
    if (bus.read && (regs_pkg::REG_BASE | 32'(bus.addr)) == regs_pkg::INPUT_PADS) probe_pads_read();
    if (writes_rd && rd == SP) probe_stack({pc, 2'b0}, rd_value);
    if (wants_pc) probe_pc({pc, 2'b0});
  end
endmodule

bind soc probe u_probe (
    .clk,
    .rst,
    .bus,
    .blanking (u_video.u_registers.blanking_q),
    .list     (u_video.list),
    .sleeping (u_core.u_cpu.stall && u_core.u_cpu.x_q.wfi),
    .pc       (u_core.u_cpu.m_pc_q),
    .writes_rd(u_core.u_cpu.m_writes_rd_q),
    .rd       (u_core.u_cpu.m_rd_q),
    .rd_value (u_core.u_cpu.m_result)
);
