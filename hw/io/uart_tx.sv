// Sends a byte: a start bit, eight data bits from the lowest, and a stop bit.
`default_nettype none

module uart_tx #(
    parameter int BIT_CLOCKS = regs_pkg::SYSTEM_CLOCK_HZ / 1000000
) (
    input wire clk,
    input wire rst,  // cuts short the byte that is leaving

    input  wire        send_i,   // ignored unless ready_o
    input  wire  [7:0] byte_i,   // taken with send_i
    output logic       ready_o,  // the stop bit is over
    output logic       tx_o      // the line; high while idle
);
  localparam int COUNT_BITS = $clog2(BIT_CLOCKS);
  localparam logic [3:0] START_BIT = 4'd15;  // so that the data bits are 0 to 7
  localparam logic [3:0] STOP_BIT = 4'd8;

  logic [COUNT_BITS-1:0] clocks_q;
  logic [3:0] bit_q;
  logic [7:0] byte_q;
  logic tx_q = 1'b1;  // idle from power-up, or the host would see a stray byte

  always_ff @(posedge clk) begin
    if (ready_o) begin
      clocks_q <= '0;
      bit_q    <= START_BIT;
      tx_q     <= 1'b1;
      if (send_i) begin
        byte_q  <= byte_i;
        ready_o <= 1'b0;
      end
    end else begin
      tx_q     <= bit_q[3] ? !bit_q[0] : byte_q[bit_q[2:0]];
      clocks_q <= clocks_q + 1'b1;
      if (clocks_q == COUNT_BITS'(BIT_CLOCKS - 1)) begin
        clocks_q <= '0;
        bit_q    <= bit_q + 1'b1;
        ready_o  <= bit_q == STOP_BIT;
      end
    end

    if (rst) begin
      ready_o <= 1'b1;
      tx_q    <= 1'b1;
    end
  end

  assign tx_o = tx_q;

`ifdef ASSERTIONS
  always_ff @(posedge clk) if (!rst && ready_o) line_is_high_while_ready : assert (tx_o);
`endif
endmodule
