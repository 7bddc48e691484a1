// The CPU and its memory map: program RAM with the boot ROM at its start, video RAM, and the
// register bus. Every access takes one clock, or traps and touches nothing.
`default_nettype none

module core #(
    parameter int RAM_BYTES  = 131072,  // a power of two, as is VRAM_BYTES
    parameter int VRAM_BYTES = 32768,
    parameter     IMAGE      = ""       // RAM at power-up, as a $readmemh file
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

    // The video engine's port. The data follows the address by one clock, whatever the CPU does.
    input  wire  [$clog2(VRAM_BYTES/4)-1:0] vram_addr_i,  // in words
    output logic [                    31:0] vram_data_o   // junk if the CPU was writing that word
);
  localparam int RAM_BITS = $clog2(RAM_BYTES);
  localparam int ROM_BITS = $clog2(regs_pkg::RAM_BOOT_BYTES);
  localparam int VRAM_BITS = $clog2(VRAM_BYTES);
  localparam int REG_BITS = bus_pkg::ADDR_BITS;

  logic fetch, load, store, below;
  logic [31:2] fetch_addr, addr;
  logic [3:0] lanes;
  logic [31:0] base, instr, store_data, ram_data, vram_data;
  logic from_vram_q;

  // Whether the address is in the 2^bits bytes at `start`, without waiting for the top of the adder.
  // Up there the offset is all sign. If one bit of the sum is right, the carry out of it is known
  // from rs1 alone, and so whether the next is right: only the lowest need be looked at.
  function automatic logic is_in(logic [31:0] start, int bits);
    logic [31:0] sign, carries;
    sign = {32{below}};
    carries = (base & sign | (base | sign) & ~start) << 1;
    is_in = addr[bits] == start[bits] && (base ^ sign ^ carries ^ start) >> (bits + 1) == 0;
  endfunction

  wire to_ram = is_in(regs_pkg::RAM_BASE, RAM_BITS);
  wire to_rom = to_ram && addr[RAM_BITS-1:ROM_BITS] == 0;
  wire to_vram = is_in(regs_pkg::VRAM_BASE, VRAM_BITS);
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
`ifdef RISCV_FORMAL
      .rvfi_o,
`endif
      .load_o      (load),
      .store_o     (store),
      .data_addr_o (addr),
      .data_base_o (base),
      .data_below_o(below),
      .data_lanes_o(lanes),
      .store_data_o(store_data),
      .data_fault_i(!(to_ram || to_vram || to_bus) || (store && to_rom)),
      .load_data_i (bus_o.read ? bus_rdata_i : from_vram_q ? vram_data : ram_data)
  );

  // The CPU itself traps a fetch from beyond RAM.
  wire unused_fetch_addr = |fetch_addr[31:RAM_BITS];

  ram_dual #(
      .WORDS(RAM_BYTES / 4),
      .IMAGE(IMAGE)
  ) u_ram (
      .clk,
      .a_addr_i (addr[RAM_BITS-1:2]),
      .a_write_i(store && to_ram && !to_rom ? lanes : 4'b0),
      .a_data_i (store_data),
      .a_data_o (ram_data),
      .b_read_i (fetch),
      .b_addr_i (fetch_addr[RAM_BITS-1:2]),
      .b_data_o (instr)
  );

  ram_dual #(
      .WORDS(VRAM_BYTES / 4)
  ) u_vram (
      .clk,
      .a_addr_i (addr[VRAM_BITS-1:2]),
      .a_write_i(store && to_vram ? lanes : 4'b0),
      .a_data_i (store_data),
      .a_data_o (vram_data),
      .b_read_i (1'b1),
      .b_addr_i (vram_addr_i),
      .b_data_o (vram_data_o)
  );

  always_ff @(posedge clk) begin
    from_vram_q <= to_vram;
    bus_o.read  <= load && to_bus;
    bus_o.write <= store && to_bus;
    bus_o.addr  <= {addr[REG_BITS-1:2], 2'b0};
    bus_o.wdata <= store_data;
  end
endmodule
