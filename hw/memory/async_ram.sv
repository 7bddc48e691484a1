// Moves the cache's lines to and from a 16-bit asynchronous RAM: an SRAM, or a Cellular RAM in page
// mode. The chip is selected for one line at a time, which is at most 40 clocks. Every pin comes from
// or goes to a flip-flop, and the address never moves on the clock that moves the write strobe.
`default_nettype none

module async_ram #(
    parameter int CELLULAR = 0  // 1 waits for the chip to start, and then turns its page mode on
) (
    input wire clk,
    input wire free_i, // no other chip has the data wires; it stays high until the line is done

    input wire bus_pkg::line_request_t line_i,  // from the cache
    output bus_pkg::line_reply_t line_o,  // and to it

    output logic [bus_pkg::LINE_BITS+2:0] address_o,  // in halfwords
    output logic                          ce_n_o,     // low selects the chip
    output logic                          oe_n_o,     // low reads
    output logic                          we_n_o,     // low writes
    output logic                          cre_o,      // the write is to a Cellular RAM's register
    output logic                          drive_o,    // data_o goes on the wires
    output logic [                  15:0] data_o,     // to the chip
    input  wire  [                  15:0] data_i      // and from it
);
  // In clocks, for a 10 ns SRAM or a 70 ns Cellular RAM, with 20 ns for the way there and back.
  localparam int FIRST_READ = CELLULAR != 0 ? 5 : 2, NEXT_READ = 2, STROBE = CELLULAR != 0 ? 3 : 1;
  localparam int START_CLOCKS = regs_pkg::SYSTEM_CLOCK_HZ / 5000;  // 200 us, where 150 are needed
  localparam int PAGE_MODE = 'h90;  // on the address lines, with bit 4 to keep the chip awake

  typedef enum logic [2:0] {
    START,
    IDLE,
    READ,
    SET_UP,
    WRITE,
    HOLD,
    REST
  } state_e;

  // The FPGA's configuration loads these initial values. No reset may cut a write short.
  state_e state_q = CELLULAR != 0 ? START : IDLE;
  logic [$clog2(START_CLOCKS)-1:0] left_q = $bits(left_q)'(START_CLOCKS);
  logic ce_n_q = 1'b1, oe_n_q = 1'b1, we_n_q = 1'b1, cre_q = 1'b0, drive_q = 1'b0;
  logic step_q = 1'b0, done_q = 1'b0;
  logic [15:0] read_q;

  wire due = left_q == 0;
  wire last = address_o[2:0] == '1 || cre_q;

  always_ff @(posedge clk) begin
    if (!due) left_q <= left_q - 1'b1;
    read_q <= data_i;
    {step_q, done_q} <= '0;

    case (state_q)
      START:
      if (due) begin
        {state_q, ce_n_q, cre_q} <= {SET_UP, 2'b01};
        address_o <= $bits(address_o)'(PAGE_MODE);
      end
      IDLE:
      if ((line_i.read || line_i.write) && free_i && !done_q) begin
        state_q <= line_i.read ? READ : SET_UP;
        {ce_n_q, oe_n_q, drive_q} <= {1'b0, line_i.write, line_i.write};
        address_o <= {line_i.line, 3'b0};
        left_q <= $bits(left_q)'(FIRST_READ - 1);
      end
      READ:
      if (due) begin
        step_q <= 1'b1;
        left_q <= $bits(left_q)'(NEXT_READ - 1);
        if (last) {state_q, ce_n_q, oe_n_q} <= {REST, 2'b11};
        else address_o[2:0] <= address_o[2:0] + 1'b1;
      end
      SET_UP: begin
        {state_q, we_n_q, step_q, data_o} <= {WRITE, 1'b0, !cre_q, line_i.data};
        left_q <= $bits(left_q)'(STROBE - 1);
      end
      WRITE: if (due) {state_q, we_n_q} <= {HOLD, 1'b1};
      HOLD:
      if (last) {state_q, ce_n_q, drive_q} <= {REST, 2'b10};
      else {state_q, address_o[2:0]} <= {SET_UP, address_o[2:0] + 1'b1};
      default: {state_q, cre_q, done_q} <= {IDLE, 1'b0, !cre_q};
    endcase
  end

  assign {ce_n_o, oe_n_o, we_n_o, cre_o, drive_o} = {ce_n_q, oe_n_q, we_n_q, cre_q, drive_q};
  assign line_o = {step_q, done_q, read_q};
endmodule
