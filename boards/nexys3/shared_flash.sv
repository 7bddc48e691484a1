// Lets the SPI master use a flash whose wires the RAM needs at any moment, even for the next
// instruction of the flash's own driver. The two chips are never selected together.
//
// The master's bits are recorded, and played to the flash once they matter. A command that changes
// the flash is played whole, after the master has ended it. One that asks for something is played a
// bit at a time while the master waits; the RAM may break in, and it is then played again from the
// start, with the address that a read has reached.
`default_nettype none

module shared_flash (
    input wire clk,

    // The master's side.
    input  wire  cs_n_i,  // low during a command
    input  wire  sck_i,   // high once for each bit
    input  wire  mosi_i,  // the bit
    output logic miso_o,  // the answer to it
    output logic wait_o,  // the master is to stand still

    input wire ram_wants_i,  // until the RAM is deselected again
    output logic owns_o,  // the flash has the wires, from a clock before its select to one after

    // The flash's pins.
    output logic flash_cs_n,
    output logic flash_sck,
    output logic flash_mosi,
    input  wire  flash_miso
);
  localparam logic [7:0] READ = 8'h03, READ_STATUS = 8'h05, READ_ID = 8'h9f, READ_SIGNATURE = 8'hab;
  localparam int MOST_BITS = 4096;  // a page of 256 bytes needs 2,080
  localparam logic [11:0] HEAD_BITS = 32;

  typedef enum logic [2:0] {
    AWAY,
    COMING,
    LOW,
    RISING,
    FALLING,
    LEAVING
  } state_e;

  // The FPGA's configuration loads these initial values.
  state_e state_q = AWAY;
  logic owns_q = 1'b0, cs_n_q = 1'b1, sck_q = 1'b0;
  logic seen_q = 1'b0;  // the master's present bit is recorded
  logic ended_q = 1'b0;  // the master has ended the command
  logic [11:0] taken_q = '0, played_q = '0;  // bits, from the master and to the flash
  logic [31:0] head_q;  // the command and its address
  logic recorded;

  wire [7:0] code = head_q[31:24];
  wire asks = taken_q >= 8 &&
      (code == READ || code == READ_STATUS || code == READ_ID || code == READ_SIGNATURE);
  wire offered = sck_i && !cs_n_i;
  wire takes = offered && !seen_q && !ended_q;
  wire plays = played_q != taken_q && (asks ? seen_q : ended_q);

  assign wait_o = offered && (!seen_q || plays);
  assign {owns_o, flash_cs_n, flash_sck} = {owns_q, cs_n_q, sck_q};

  ram_small #(
      .WIDTH(1),
      .WORDS(MOST_BITS)
  ) u_bits (
      .clk,
      .write_i     (takes),
      .write_addr_i(taken_q),
      .write_data_i(mosi_i),
      .read_addr_i (played_q),
      .read_data_o (recorded)
  );

  always_ff @(posedge clk) begin
    seen_q <= takes || (seen_q && wait_o);
    if (takes) taken_q <= taken_q + 1'b1;
    if (takes && taken_q < HEAD_BITS) head_q[~taken_q[4:0]] <= mosi_i;
    if (cs_n_i && taken_q != 0) ended_q <= 1'b1;
    if (ended_q && !plays && (state_q == AWAY || state_q == LOW)) {taken_q, ended_q} <= '0;

    case (state_q)
      AWAY: if (plays && !ram_wants_i) {state_q, owns_q} <= {COMING, 1'b1};
      COMING: {state_q, cs_n_q} <= {LOW, 1'b0};
      LOW:
      if (plays) begin
        state_q <= RISING;
        flash_mosi <= played_q < HEAD_BITS ? head_q[~played_q[4:0]] : recorded;
      end else if (ended_q || ram_wants_i) begin
        {state_q, cs_n_q, played_q} <= {LEAVING, 1'b1, 12'd0};
      end
      RISING: {state_q, sck_q} <= {FALLING, 1'b1};
      FALLING: begin
        {state_q, sck_q, miso_o} <= {LOW, 1'b0, flash_miso};
        played_q <= played_q + 1'b1;
        // A whole byte of the answer need not be asked for again.
        if (asks && played_q == HEAD_BITS + 7) begin
          {taken_q, played_q} <= {2{HEAD_BITS}};
          head_q[23:0] <= head_q[23:0] + 1'b1;
        end
      end
      default: {state_q, owns_q} <= {AWAY, 1'b0};
    endcase
  end
endmodule
