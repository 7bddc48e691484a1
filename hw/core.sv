// The CPU and its memory map: program RAM with the boot ROM at its start, video RAM, and the
// register bus. Every access takes one clock, or traps and touches nothing.
//
// With 128 KiB of RAM, the top two quarters are banks that can be lent to video. Each is a RAM of
// its own, so IMAGE holds only the lower half, IMAGE.2 the next quarter and IMAGE.1 the top one.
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
    input  wire  [ 1:0] lent_i,       // a bit for each bank, the top one first
    input  wire  [14:0] vram_addr_i,  // in words
    output logic [31:0] vram_data_o   // junk if the CPU was writing that word
);
  localparam int RAM_BITS = $clog2(RAM_BYTES);
  localparam int ROM_BITS = $clog2(regs_pkg::RAM_BOOT_BYTES);
  localparam int VRAM_BITS = $clog2(VRAM_BYTES);
  localparam int REG_BITS = bus_pkg::ADDR_BITS;
  localparam int BANK_BITS = $clog2(regs_pkg::FACTS_BANK_BYTES);
  localparam logic BANKED = RAM_BITS >= BANK_BITS + 2;
  localparam logic [1:0] RAM = 0, VRAM = 1, FIRST_BANK = 2;

  logic fetch, load, store, below;
  logic [31:2] fetch_addr, addr;
  logic [3:0] lanes;
  logic [31:0] base, instr, store_data;
  logic [31:0] ram_data, vram_data, ram_instr, vram_shown;
  logic [1:0][31:0] bank_data, bank_second;
  logic [1:0] loaded_from_q, lent_q;

  // Whether the address is in the 2^bits bytes at `start`, without waiting for the top of the adder.
  // Up there the offset is all sign. If one bit of the sum is right, the carry out of it is known
  // from rs1 alone, and so whether the next is right: only the lowest need be looked at.
  function automatic logic is_in(logic [31:0] start, int bits);
    logic [31:0] sign, carries;
    sign = {32{below}};
    carries = (base & sign | (base | sign) & ~start) << 1;
    is_in = addr[bits] == start[bits] && (base ^ sign ^ carries ^ start) >> (bits + 1) == 0;
  endfunction

  wire in_ram = is_in(regs_pkg::RAM_BASE, RAM_BITS);
  wire in_vram = is_in(regs_pkg::VRAM_BASE, BANK_BITS + 2);
  wire [1:0] ram_quarter = addr[RAM_BITS-1-:2], vram_bank = addr[BANK_BITS+:2];
  wire [1:0] to_bank = {
    lent_q[1] ? in_vram && vram_bank == 2 : BANKED && in_ram && ram_quarter == 2,
    lent_q[0] ? in_vram && vram_bank == 1 : BANKED && in_ram && ram_quarter == 3
  };
  wire to_ram = in_ram && !(BANKED && ram_quarter[1]);
  wire to_rom = to_ram && addr[RAM_BITS-1:ROM_BITS] == 0;
  wire to_vram = in_vram && addr[BANK_BITS+1:VRAM_BITS] == 0;
  wire to_bus = is_in(regs_pkg::REG_BASE, REG_BITS) && lanes == 4'b1111;

  function automatic logic [31:0] pick(logic [1:0] from, logic [31:0] ram, logic [31:0] vram,
                                       logic [63:0] banks);
    pick = from[1] ? (from[0] ? banks[63:32] : banks[31:0]) : from[0] ? vram : ram;
  endfunction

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
      .data_fault_i(!(to_ram || to_vram || to_bank != 0 || to_bus) || (store && to_rom)),
      .load_data_i (bus_o.read ? bus_rdata_i : pick(loaded_from_q, ram_data, vram_data, bank_data))
  );

  // The CPU itself traps a fetch from beyond RAM.
  wire unused = &{fetch_addr[31:RAM_BITS], vram_addr_i};

  // ---- The memories. Each has a port for loads and stores, and one for fetches or for the video.

  localparam int OWN_BITS = RAM_BITS - (BANKED ? 1 : 0);

  ram_dual #(
      .WORDS(2 ** OWN_BITS / 4),
      .IMAGE(IMAGE)
  ) u_ram (
      .clk,
      .a_addr_i (addr[OWN_BITS-1:2]),
      .a_write_i(store && to_ram && !to_rom ? lanes : 4'b0),
      .a_data_i (store_data),
      .a_data_o (ram_data),
      .b_read_i (fetch),
      .b_addr_i (fetch_addr[OWN_BITS-1:2]),
      .b_data_o (ram_instr)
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
      .b_addr_i (vram_addr_i[VRAM_BITS-3:0]),
      .b_data_o (vram_shown)
  );

  genvar bank;
  generate
    for (bank = 0; bank < 2; bank++) begin : g_bank
      if (BANKED) begin : g_fitted
        localparam int BITS = RAM_BITS - 2, ADDR_BITS = BITS - 2;
        wire [BITS-1:2] shown_addr = ADDR_BITS'(vram_addr_i);

        ram_dual #(
            .WORDS(2 ** BITS / 4),
            .IMAGE(IMAGE == "" ? "" : {IMAGE, bank == 0 ? ".1" : ".2"})
        ) u_ram (
            .clk,
            .a_addr_i (addr[BITS-1:2]),
            .a_write_i(store && to_bank[bank] ? lanes : 4'b0),
            .a_data_i (store_data),
            .a_data_o (bank_data[bank]),
            .b_read_i (fetch || lent_q[bank]),
            .b_addr_i (lent_q[bank] ? shown_addr : fetch_addr[BITS-1:2]),
            .b_data_o (bank_second[bank])
        );
      end else begin : g_absent
        assign {bank_data[bank], bank_second[bank]} = '0;
      end
    end
  endgenerate

  // No instruction is in video RAM, so that stands for a fetch from a lent bank. A bank changes
  // hands only with a fetch, so that an instruction holds during a stall.
  logic [1:0] fetched_from_q, shown_from_q;
  assign instr = pick(fetched_from_q, ram_instr, '0, bank_second);
  assign vram_data_o = pick(shown_from_q, vram_shown, vram_shown, bank_second);

  always_ff @(posedge clk) begin
    if (fetch) begin
      lent_q <= BANKED ? lent_i : '0;
      fetched_from_q <= RAM;
      for (int i = 0; i < 2; i++)
      if (BANKED && fetch_addr[RAM_BITS-1-:2] == 2'(3 - i))
        fetched_from_q <= lent_i[i] || lent_q[i] ? VRAM : FIRST_BANK + 2'(i);
    end

    shown_from_q  <= VRAM;
    loaded_from_q <= in_vram ? VRAM : RAM;
    for (int i = 0; i < 2; i++) begin
      if (lent_q[i] && vram_addr_i[14:13] == 2'(1 + i)) shown_from_q <= FIRST_BANK + 2'(i);
      if (to_bank[i]) loaded_from_q <= FIRST_BANK + 2'(i);
    end
  end

  // ---- The register bus.

  always_ff @(posedge clk) begin
    bus_o.read  <= load && to_bus;
    bus_o.write <= store && to_bus;
    bus_o.addr  <= {addr[REG_BITS-1:2], 2'b0};
    bus_o.wdata <= store_data;
  end
endmodule
