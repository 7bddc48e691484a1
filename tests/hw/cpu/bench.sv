// The core, with its structs spread out into pins and its memories open to the test.
// With PEER, and without RISCV_FORMAL, it fits peers/core.sv too.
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
  localparam int QUARTER = RAM_BYTES / 4 / 4;  // in words

  bus_pkg::request_t bus;
  assign {bus_read_o, bus_write_o, bus_wdata_o} = {bus.read, bus.write, bus.wdata};
  assign bus_address_o = regs_pkg::REG_BASE + 32'(bus.addr);

  export "DPI-C" function dut_ram_bytes;
  function automatic int unsigned dut_ram_bytes();
    dut_ram_bytes = RAM_BYTES;
  endfunction

  export "DPI-C" function dut_poke_ram;
  function automatic void dut_poke_ram(int unsigned index, int unsigned value);
`ifdef PEER
    u_core.u_ram.words[index] = value;
`else
    if (index >= 3 * QUARTER) u_core.g_bank[0].g_fitted.u_ram.words[index%QUARTER] = value;
    else if (index >= 2 * QUARTER) u_core.g_bank[1].g_fitted.u_ram.words[index%QUARTER] = value;
    else u_core.u_ram.words[index] = value;
`endif
  endfunction

  export "DPI-C" function dut_peek_ram;
  function automatic int unsigned dut_peek_ram(int unsigned index);
    dut_peek_ram = u_core.u_ram.words[index];
`ifndef PEER
    if (index >= 2 * QUARTER) dut_peek_ram = u_core.g_bank[1].g_fitted.u_ram.words[index%QUARTER];
    if (index >= 3 * QUARTER) dut_peek_ram = u_core.g_bank[0].g_fitted.u_ram.words[index%QUARTER];
`endif
  endfunction

  export "DPI-C" function dut_poke_vram;
  function automatic void dut_poke_vram(int unsigned index, int unsigned value);
`ifndef PEER
    u_core.u_vram.words[index] = value;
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
      .RAM_BYTES(RAM_BYTES)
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
      .lent_i(2'b00),
      .vram_addr_i(15'(vram_addr_i)),
      .vram_data_o
  );
endmodule
