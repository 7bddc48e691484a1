// Program RAM for a board that keeps it on another chip: a cache for code and one for data, each
// direct mapped, with lines of 16 bytes. Stores stay in the data cache until their line is wanted for
// another address, or until a fence.i, which writes them all back and forgets all code.
//
// The chip holds nothing at power-up, so the code cache starts with IMAGE in it, and answers every
// fetch. That program checks the chip and stores the boot ROM in it. The first reset after a fence.i
// ends this start.
`default_nettype none

module cache #(
    parameter int RAM_BYTES = regs_pkg::RAM_BYTES,
    parameter int BYTES     = 2048,                 // of each cache
    parameter     IMAGE     = ""                    // a $readmemh file
) (
    input wire clk,
    input wire rst,  // of the CPU; nothing that is cached is lost
    output logic starting_o,  // the ROM may be written

    // Code, as the CPU asks for it.
    input  wire                          fetch_i,       // read a word
    input  wire  [$clog2(RAM_BYTES)-1:2] fetch_addr_i,  // its address
    output logic [                 31:0] instr_o,       // the word, a clock later
    output logic                         fetch_wait_o,  // or not
    input  wire                          starved_i,     // and it is surely wanted

    // Data. Every access waits a clock while its address is looked up, wherever it goes.
    input  wire                          access_i,  // a load or a store
    input  wire                          sync_i,    // a fence.i
    input  wire                          in_ram_i,  // the access is to this memory
    input  wire  [$clog2(RAM_BYTES)-1:2] addr_i,    // its address
    input  wire  [                  3:0] write_i,   // the bytes that it stores here
    input  wire  [                 31:0] data_i,    // their values
    output logic                         wait_o,    // it is not done on this clock
    output logic [                 31:0] data_o,    // a load's word, a clock after it is done

    output bus_pkg::line_request_t line_o,  // to the chip's controller
    input wire bus_pkg::line_reply_t line_i  // and from it
);
  localparam int RAM_BITS = $clog2(RAM_BYTES), BITS = $clog2(BYTES);

  typedef enum logic [2:0] {
    IDLE,
    SWEEP,
    EVICT,
    FILL_DATA,
    FILL_CODE
  } state_e;

  // The FPGA's configuration loads these initial values. The tags need none: whatever the data cache
  // claims to hold is as good as the chip's own junk.
  state_e state_q = IDLE;
  logic starting_q = 1'b1, rom_stored_q = 1'b0, looked_q = 1'b0, sweeping_q = 1'b0;
  logic in_ram_q, swept_q;
  logic [RAM_BITS-1:2] addr_q, fetch_addr_q;
  logic [2:0] half_q;  // of the line that is on its way

  wire idle = state_q == IDLE;
  wire [RAM_BITS-1:BITS] tag = addr_q[RAM_BITS-1:BITS];
  wire [BITS-1:4] line = addr_q[BITS-1:4];
  wire [BITS-1:2] moving_word = {line, half_q[2:1]};
  wire [3:0] arriving = !line_i.step ? 4'b0000 : half_q[0] ? 4'b1100 : 4'b0011;

  // ---- Code.

  logic code_valid;
  logic [31:0] unused_code;
  logic [RAM_BITS-1:BITS] code_tag;

  ram_small #(
      .WIDTH(1 + RAM_BITS - BITS),
      .WORDS(BYTES / 16)
  ) u_code_tags (
      .clk,
      .write_i     (state_q == FILL_CODE || state_q == SWEEP),
      .write_addr_i(line),
      .write_data_i({state_q == FILL_CODE, tag}),
      .read_addr_i (fetch_addr_q[BITS-1:4]),
      .read_data_o ({code_valid, code_tag})
  );

  ram_dual #(
      .WORDS(BYTES / 4),
      .IMAGE(IMAGE)
  ) u_code (
      .clk,
      .a_addr_i (moving_word),
      .a_write_i(state_q == FILL_CODE ? arriving : '0),
      .a_data_i ({2{line_i.data}}),
      .a_data_o (unused_code),
      .b_read_i (fetch_i),
      .b_addr_i (fetch_addr_i[BITS-1:2]),
      .b_data_o (instr_o)
  );

  wire code_hit = starting_q || (code_valid && code_tag == fetch_addr_q[RAM_BITS-1:BITS]);
  assign fetch_wait_o = !idle || !code_hit;

  // ---- Data.

  logic dirty;
  logic [31:0] unused_data;
  logic [RAM_BITS-1:BITS] data_tag;
  wire data_miss = looked_q && in_ram_q && data_tag != tag;
  wire stores = write_i != 0 && !wait_o;

  assign wait_o = sync_i ? !swept_q : access_i && (!looked_q || data_miss);

  ram_small #(
      .WIDTH(1 + RAM_BITS - BITS),
      .WORDS(BYTES / 16)
  ) u_data_tags (
      .clk,
      .write_i     (stores || (line_i.done && state_q != FILL_CODE)),
      .write_addr_i(line),
      .write_data_i({idle, state_q == EVICT ? data_tag : tag}),
      .read_addr_i (line),
      .read_data_o ({dirty, data_tag})
  );

  ram_dual #(
      .WORDS(BYTES / 4)
  ) u_data (
      .clk,
      .a_addr_i (idle ? addr_q[BITS-1:2] : moving_word),
      .a_write_i(stores ? write_i : state_q == FILL_DATA ? arriving : '0),
      .a_data_i (idle ? data_i : {2{line_i.data}}),
      .a_data_o (data_o),
      .b_read_i (1'b0),
      .b_addr_i ('0),
      .b_data_o (unused_data)
  );

  // ---- Moving lines. An access that an interrupt takes back leaves its line to arrive.

  assign line_o.read  = state_q == FILL_DATA || state_q == FILL_CODE;
  assign line_o.write = state_q == EVICT;
  assign line_o.line  = bus_pkg::LINE_BITS'({state_q == EVICT ? data_tag : tag, line});
  assign line_o.data  = half_q[0] ? data_o[31:16] : data_o[15:0];
  assign starting_o   = starting_q;

  wire ends_start = starting_q && rom_stored_q && rst;

  always_ff @(posedge clk) begin
    if (fetch_i) fetch_addr_q <= fetch_addr_i;
    if (sync_i) rom_stored_q <= 1'b1;
    half_q <= idle ? '0 : half_q + 3'(line_i.step);
    {looked_q, swept_q} <= '0;

    case (state_q)
      IDLE:
      if (data_miss) begin
        state_q <= dirty ? EVICT : FILL_DATA;
      end else if ((sync_i && !swept_q) || ends_start) begin
        {state_q, sweeping_q, addr_q} <= {SWEEP, 1'b1, (RAM_BITS - 2)'(0)};
        if (ends_start) starting_q <= 1'b0;
      end else if (starved_i && !code_hit) begin
        {state_q, addr_q} <= {FILL_CODE, fetch_addr_q};
      end else begin
        {looked_q, in_ram_q, addr_q} <= {access_i && wait_o, in_ram_i, addr_i};
      end
      SWEEP:
      if (dirty) state_q <= EVICT;
      else if (line != '1) addr_q[BITS-1:4] <= line + 1'b1;
      else {state_q, sweeping_q, swept_q} <= {IDLE, 2'b01};
      default: if (line_i.done) state_q <= sweeping_q ? SWEEP : IDLE;
    endcase
  end

`ifdef ASSERTIONS
  always_ff @(posedge clk) begin
    if (looked_q && access_i) an_access_keeps_its_address : assert (addr_i == addr_q);
    if (line_i.done) a_line_moves_whole : assert (half_q == 0);
  end
`endif
endmodule
