// The core, with its structs spread out into pins and its memories open to the test.
// With CACHED its RAM is behind a small cache. With PEER, and without RISCV_FORMAL, it fits
// peers/core.sv too.
`default_nettype none

module bench #(
    parameter int RAM_BYTES = 131072
) (
    input wire clk,
    input wire rst,
    input wire frame_irq_i,
    input wire timer_irq_i,

    output logic        bus_read_o,
    output logic        bus_write_o,
    output logic [31:0] bus_address_o,
    output logic [31:0] bus_wdata_o,
    input  wire  [31:0] bus_rdata_i,

    input  wire  [12:0] vram_addr_i,
    output logic [31:0] vram_data_o
);
  bus_pkg::request_t bus;
  assign {bus_read_o, bus_write_o, bus_wdata_o} = {bus.read, bus.write, bus.wdata};
  assign bus_address_o = regs_pkg::REG_BASE + 32'(bus.addr);

  export "DPI-C" function dut_ram_bytes;
  function automatic int unsigned dut_ram_bytes();
    dut_ram_bytes = RAM_BYTES;
  endfunction

  bus_pkg::line_request_t request;
  bus_pkg::line_reply_t   reply;

  export "DPI-C" function dut_slowness;
  export "DPI-C" function dut_poke_ram;
  export "DPI-C" function dut_peek_ram;
`ifdef PEER
  `include "tests/hw/cpu/peers/ram.svh"
`elsif CACHED
  `include "tests/hw/cpu/slow_ram.svh"
`else
  `include "tests/hw/cpu/block_ram.svh"
`endif

  export "DPI-C" function dut_poke_vram;
  function automatic void dut_poke_vram(int unsigned index, int unsigned value);
`ifndef PEER
    u_core.u_memories.u_vram.words[index] = value;
`endif
  endfunction

  export "DPI-C" function dut_peek_predictor;
  function automatic int unsigned dut_peek_predictor(int unsigned index);
`ifdef PEER
    dut_peek_predictor = '1;
`else
    dut_peek_predictor = 32'(u_core.u_cpu.u_fetch.u_predictor.u_table.words[index]);
`endif
  endfunction

`ifdef RISCV_FORMAL
  cpu_pkg::rvfi_t rvfi;
`endif

  // In the order of Retired, in dut.h.
  export "DPI-C" function dut_retired;
  function automatic void dut_retired(output int unsigned fields[18]);
`ifdef RISCV_FORMAL
    fields = '{
        32'(rvfi.valid),
        32'(rvfi.order),
        rvfi.insn,
        32'(rvfi.trap),
        32'(rvfi.intr),
        32'(rvfi.rs1_addr),
        32'(rvfi.rs2_addr),
        rvfi.rs1_rdata,
        rvfi.rs2_rdata,
        32'(rvfi.rd_addr),
        rvfi.rd_wdata,
        rvfi.pc_rdata,
        rvfi.pc_wdata,
        rvfi.mem_addr,
        32'(rvfi.mem_rmask),
        32'(rvfi.mem_wmask),
        rvfi.mem_rdata,
        rvfi.mem_wdata
    };
`endif
  endfunction

  core #(
      .RAM_BYTES  (RAM_BYTES),
      .CACHE_BYTES(CACHE_BYTES)
  ) u_core (
      .clk,
      .rst,
      .frame_irq_i,
      .timer_irq_i,
`ifdef RISCV_FORMAL
      .rvfi_o(rvfi),
`endif
      .bus_o(bus),
      .bus_rdata_i,
      .line_o(request),
      .line_i(reply),
      .lent_i(2'b00),
      .vram_addr_i(15'(vram_addr_i)),
      .vram_data_o
  );
endmodule
