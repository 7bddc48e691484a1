// The CPU and its memory map: program RAM, video RAM and the register bus. An access to anything
// else traps, and touches nothing.
`default_nettype none

module core #(
    parameter int RAM_BYTES   = regs_pkg::RAM_BYTES,  // these three as for hw/memory/memories.sv
    parameter int CACHE_BYTES = 0,
    parameter     IMAGE       = ""
) (
    input wire clk,
    input wire rst,  // one clock is enough
    input wire frame_irq_i,  // a level: mip bit 11
    input wire timer_irq_i,  // a level: mip bit 7

`ifdef RISCV_FORMAL
    output cpu_pkg::rvfi_t rvfi_o,  // each instruction as it finishes
`endif

    output bus_pkg::request_t        bus_o,       // the register bus
    input  wire               [31:0] bus_rdata_i, // its answer to a read, in the same clock

    output bus_pkg::line_request_t line_o,  // with a cache: to the RAM chip's controller
    input wire bus_pkg::line_reply_t line_i,  // and from it

    // The video engine's port. The data follows the address by one clock, whatever the CPU does.
    input  wire  [ 1:0] lent_i,       // a bit for each bank, the top one first
    input  wire  [14:0] vram_addr_i,  // in words
    output logic [31:0] vram_data_o   // junk if the CPU was writing that word
);
  localparam int REG_BITS = bus_pkg::ADDR_BITS;
  localparam int VRAM_BITS = $clog2(regs_pkg::VRAM_BYTES) + 2;  // with room for lent banks

  logic fetch, fetch_wait, starved, load, store, sync, below, data_wait, to_memory;
  logic [31:2] fetch_addr, addr;
  logic [3:0] lanes;
  logic [31:0] base, instr, store_data, memory_data;

  // Whether the address is in the 2^bits bytes at `start`, without waiting for the top of the adder.
  // Up there the offset is all sign. If one bit of the sum is right, the carry out of it is known
  // from rs1 alone, and so whether the next is right: only the lowest need be looked at.
  function automatic logic is_in(logic [31:0] start, int bits);
    logic [31:0] sign, carries;
    sign = {32{below}};
    carries = (base & sign | (base | sign) & ~start) << 1;
    is_in = addr[bits] == start[bits] && (base ^ sign ^ carries ^ start) >> (bits + 1) == 0;
  endfunction

  wire to_bus = is_in(regs_pkg::REG_BASE, REG_BITS) && lanes == 4'b1111;

  cpu #(
      .CODE_BYTES(RAM_BYTES)
  ) u_cpu (
      .clk,
      .rst,
      .frame_irq_i,
      .timer_irq_i,
      .fetch_o     (fetch),
      .fetch_addr_o(fetch_addr),
      .instr_i     (instr),
      .fetch_wait_i(fetch_wait),
      .starved_o   (starved),
`ifdef RISCV_FORMAL
      .rvfi_o,
`endif
      .load_o      (load),
      .store_o     (store),
      .sync_o      (sync),
      .data_addr_o (addr),
      .data_base_o (base),
      .data_below_o(below),
      .data_lanes_o(lanes),
      .store_data_o(store_data),
      .data_wait_i (data_wait),
      .data_fault_i(!to_memory && !to_bus),
      .load_data_i (bus_o.read ? bus_rdata_i : memory_data)
  );

  memories #(
      .RAM_BYTES  (RAM_BYTES),
      .CACHE_BYTES(CACHE_BYTES),
      .IMAGE      (IMAGE)
  ) u_memories (
      .clk,
      .rst,
      .fetch_i     (fetch),
      .fetch_addr_i(fetch_addr),
      .instr_o     (instr),
      .fetch_wait_o(fetch_wait),
      .starved_i   (starved),
      .load_i      (load),
      .store_i     (store),
      .sync_i      (sync),
      .addr_i      (addr),
      .in_ram_i    (is_in(regs_pkg::RAM_BASE, $clog2(RAM_BYTES))),
      .in_vram_i   (is_in(regs_pkg::VRAM_BASE, VRAM_BITS)),
      .lanes_i     (lanes),
      .data_i      (store_data),
      .takes_o     (to_memory),
      .wait_o      (data_wait),
      .data_o      (memory_data),
      .line_o,
      .line_i,
      .lent_i,
      .vram_addr_i,
      .vram_data_o
  );

  always_ff @(posedge clk) begin
    bus_o.read  <= load && to_bus && !data_wait;
    bus_o.write <= store && to_bus && !data_wait;
    bus_o.addr  <= {addr[REG_BITS-1:2], 2'b0};
    bus_o.wdata <= store_data;
  end
endmodule
