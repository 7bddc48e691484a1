// Program RAM, with the boot ROM at its start, and video RAM. Each has a port for loads and stores,
// and one for fetches or for the video. An access is done in one clock, unless there is a cache.
//
// In block RAM, the top two quarters of program RAM are banks that can be lent to video. Each is a RAM
// of its own, so IMAGE holds only the lower half, IMAGE.2 the next quarter and IMAGE.1 the top one.
// With a cache, IMAGE is for that and IMAGE.1 for video RAM.
`default_nettype none

module memories #(
    parameter int RAM_BYTES   = regs_pkg::RAM_BYTES,  // a test may have more
    parameter int CACHE_BYTES = 0,
    parameter     IMAGE       = ""                    // a $readmemh file, or none
) (
    input wire clk,
    input wire rst,  // of the CPU

    // As the CPU's ports of these names.
    input  wire         fetch_i,       // read a word
    input  wire  [31:2] fetch_addr_i,  // its address
    output logic [31:0] instr_o,       // the word; 0 from a bank that is lent
    output logic        fetch_wait_o,  // or not yet
    input  wire         starved_i,     // it is no mere guess

    input  wire         load_i,     // read a word, from anywhere
    input  wire         store_i,    // write these lanes of one
    input  wire         sync_i,     // a fence.i
    input  wire  [31:2] addr_i,     // the word's address
    input  wire         in_ram_i,   // which is among program RAM's, lent or not
    input  wire         in_vram_i,  // or in the first 128 KiB from video RAM's start
    input  wire  [ 3:0] lanes_i,    // a bit for each byte
    input  wire  [31:0] data_i,     // to store
    output logic        takes_o,    // a memory is there, and may be written if this is a store
    output logic        wait_o,     // the access is not done on this clock
    output logic [31:0] data_o,     // a load's word, a clock after it is done

    output bus_pkg::line_request_t line_o,  // with a cache: to the RAM chip's controller
    input wire bus_pkg::line_reply_t line_i,  // and from it

    // The video engine's port. The data follows the address by one clock, whatever the CPU does.
    input  wire  [ 1:0] lent_i,       // a bit for each bank, the top one first
    input  wire  [14:0] vram_addr_i,  // in words
    output logic [31:0] vram_data_o   // junk if the CPU was writing that word
);
  localparam int RAM_BITS = $clog2(RAM_BYTES);
  localparam int ROM_BITS = $clog2(regs_pkg::RAM_BOOT_BYTES);
  localparam int VRAM_BITS = $clog2(regs_pkg::VRAM_BYTES);
  localparam logic BANKED = CACHE_BYTES == 0;
  localparam logic [1:0] RAM = 0, VRAM = 1, FIRST_BANK = 2;

  // ---- Where an access goes.

  logic rom_is_open;
  logic [1:0] lent_q, fetched_from_q;

  wire [1:0] ram_quarter = addr_i[RAM_BITS-1-:2], vram_bank = addr_i[VRAM_BITS+:2];
  wire [1:0] to_bank = {
    lent_q[1] ? in_vram_i && vram_bank == 2 : BANKED && in_ram_i && ram_quarter == 2,
    lent_q[0] ? in_vram_i && vram_bank == 1 : BANKED && in_ram_i && ram_quarter == 3
  };
  wire to_ram = in_ram_i && !(BANKED && ram_quarter[1]);
  wire to_vram = in_vram_i && vram_bank == 0;
  wire writable = addr_i[RAM_BITS-1:ROM_BITS] != 0 || rom_is_open;
  wire [3:0] ram_write = store_i && to_ram && writable ? lanes_i : 4'b0;

  assign takes_o = (to_ram && (writable || !store_i)) || to_vram || to_bank != 0;

  // ---- The memories.

  logic [31:0] ram_data, vram_data, ram_instr, vram_shown;
  logic [1:0][31:0] bank_data, bank_second;

  ram_dual #(
      .WORDS(2 ** VRAM_BITS / 4),
      .IMAGE(IMAGE == "" || BANKED ? "" : {IMAGE, ".1"})
  ) u_vram (
      .clk,
      .a_addr_i (addr_i[VRAM_BITS-1:2]),
      .a_write_i(store_i && to_vram && !wait_o ? lanes_i : 4'b0),
      .a_data_i (data_i),
      .a_data_o (vram_data),
      .b_read_i (1'b1),
      .b_addr_i (vram_addr_i[VRAM_BITS-3:0]),
      .b_data_o (vram_shown)
  );

  genvar bank;
  generate
    if (BANKED) begin : g_blocks
      ram_dual #(
          .WORDS(RAM_BYTES / 2 / 4),
          .IMAGE(IMAGE)
      ) u_ram (
          .clk,
          .a_addr_i (addr_i[RAM_BITS-2:2]),
          .a_write_i(ram_write),
          .a_data_i (data_i),
          .a_data_o (ram_data),
          .b_read_i (fetch_i),
          .b_addr_i (fetch_addr_i[RAM_BITS-2:2]),
          .b_data_o (ram_instr)
      );

      for (bank = 0; bank < 2; bank++) begin : g_bank
        localparam int BITS = RAM_BITS - 2, ADDR_BITS = BITS - 2;
        wire [BITS-1:2] shown_addr = ADDR_BITS'(vram_addr_i);

        ram_dual #(
            .WORDS(2 ** BITS / 4),
            .IMAGE(IMAGE == "" ? "" : {IMAGE, bank == 0 ? ".1" : ".2"})
        ) u_ram (
            .clk,
            .a_addr_i (addr_i[BITS-1:2]),
            .a_write_i(store_i && to_bank[bank] ? lanes_i : 4'b0),
            .a_data_i (data_i),
            .a_data_o (bank_data[bank]),
            .b_read_i (fetch_i || fetched_from_q != FIRST_BANK + 2'(bank)),
            .b_addr_i (lent_q[bank] ? shown_addr : fetch_addr_i[BITS-1:2]),
            .b_data_o (bank_second[bank])
        );
      end

      assign {fetch_wait_o, wait_o, rom_is_open, line_o} = '0;
      wire unused_by_blocks = &{rst, starved_i, load_i, sync_i, line_i};
    end else begin : g_chip
      cache #(
          .RAM_BYTES(RAM_BYTES),
          .BYTES    (CACHE_BYTES),
          .IMAGE    (IMAGE)
      ) u_cache (
          .clk,
          .rst,
          .starting_o  (rom_is_open),
          .fetch_i,
          .fetch_addr_i(fetch_addr_i[RAM_BITS-1:2]),
          .instr_o     (ram_instr),
          .fetch_wait_o,
          .starved_i,
          .access_i    (load_i || store_i),
          .sync_i,
          .in_ram_i,
          .addr_i      (addr_i[RAM_BITS-1:2]),
          .write_i     (ram_write),
          .data_i,
          .wait_o,
          .data_o      (ram_data),
          .line_o,
          .line_i
      );

      assign {bank_data, bank_second} = '0;
    end
  endgenerate

  // ---- Which of them answers.

  function automatic logic [31:0] pick(logic [1:0] from, logic [31:0] ram, logic [31:0] vram,
                                       logic [63:0] banks);
    pick = from[1] ? (from[0] ? banks[63:32] : banks[31:0]) : from[0] ? vram : ram;
  endfunction

  // No instruction is in video RAM, so that stands for a fetch from a lent bank. A bank changes
  // hands only with a fetch, so that an instruction holds during a stall.
  logic [1:0] loaded_from_q, shown_from_q;
  assign instr_o = pick(fetched_from_q, ram_instr, '0, bank_second);
  assign data_o = pick(loaded_from_q, ram_data, vram_data, bank_data);
  assign vram_data_o = pick(shown_from_q, vram_shown, vram_shown, bank_second);

  always_ff @(posedge clk) begin
    if (fetch_i) begin
      lent_q <= BANKED ? lent_i : '0;
      fetched_from_q <= RAM;
      for (int i = 0; i < 2; i++)
      if (BANKED && fetch_addr_i[RAM_BITS-1-:2] == 2'(3 - i))
        fetched_from_q <= lent_i[i] || lent_q[i] ? VRAM : FIRST_BANK + 2'(i);
    end

    shown_from_q  <= VRAM;
    loaded_from_q <= in_vram_i ? VRAM : RAM;
    for (int i = 0; i < 2; i++) begin
      if (lent_q[i] && vram_addr_i[14:13] == 2'(1 + i)) shown_from_q <= FIRST_BANK + 2'(i);
      if (to_bank[i]) loaded_from_q <= FIRST_BANK + 2'(i);
    end
  end

  // The CPU itself traps a fetch from beyond RAM.
  wire unused = &{fetch_addr_i[31:RAM_BITS], addr_i[31:RAM_BITS]};
endmodule
