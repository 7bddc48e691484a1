// Watches the received bytes for the knock, with which a host takes the machine from any program.
// No register affects it. The knock is bytes, not a break, so that every adapter can send it and an
// unplugged cable cannot; they are 16 steps of an LFSR, so that one register is the whole pattern.
`default_nettype none

module knock_detector (
    input wire clk,
    input wire rst,  // goes back to the first byte

    input  wire        received_i,  // for one clock
    input  wire  [7:0] byte_i,      // valid with received_i
    output logic       knock_o      // for one clock
);
  localparam logic [7:0] FIRST = 8'(regs_pkg::UART_KNOCK_FIRST);
  localparam logic [7:0] TAPS = 8'(regs_pkg::UART_KNOCK_TAPS);
  localparam logic [7:0] LAST = 8'(regs_pkg::UART_KNOCK_LAST);

  logic [7:0] expected_q;

  always_ff @(posedge clk) begin
    knock_o <= 1'b0;
    if (rst || knock_o || (received_i && byte_i != expected_q)) expected_q <= FIRST;
    else if (received_i) begin
      expected_q <= (expected_q >> 1) ^ (expected_q[0] ? TAPS : '0);
      knock_o    <= expected_q == LAST;
    end
  end
endmodule
