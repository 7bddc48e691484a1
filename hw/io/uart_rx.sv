// Receives a byte, sampling each bit in its middle. A start bit that is gone by then was a glitch,
// and a byte without its stop bit is dropped.
`default_nettype none

module uart_rx #(
    parameter int BIT_CLOCKS = regs_pkg::SYSTEM_CLOCK_HZ / 1000000
) (
    input wire clk,
    input wire rst,  // drops the byte that is arriving
    input wire rx_i, // the line, synchronised; high while idle

    output logic       received_o,  // for one clock
    output logic [7:0] byte_o       // valid with received_o
);
  localparam int COUNT_BITS = $clog2(BIT_CLOCKS);
  localparam logic [3:0] STOP_BIT = 4'd9;

  logic [COUNT_BITS-1:0] clocks_q;
  logic [3:0] bit_q;
  logic busy_q, last_rx_q;

  always_ff @(posedge clk) begin
    last_rx_q  <= rx_i;
    received_o <= 1'b0;

    if (!busy_q) begin
      clocks_q <= '0;
      bit_q    <= '0;
      busy_q   <= last_rx_q && !rx_i;
    end else begin
      clocks_q <= clocks_q == COUNT_BITS'(BIT_CLOCKS - 1) ? '0 : clocks_q + 1'b1;
      if (clocks_q == COUNT_BITS'(BIT_CLOCKS / 2 - 1)) begin
        bit_q <= bit_q + 1'b1;
        if (bit_q == STOP_BIT) begin
          busy_q     <= 1'b0;
          received_o <= rx_i;
        end else begin
          byte_o <= {rx_i, byte_o[7:1]};
          if (bit_q == 0 && rx_i) busy_q <= 1'b0;
        end
      end
    end

    if (rst) busy_q <= 1'b0;
  end

`ifdef ASSERTIONS
  always_ff @(posedge clk)
    if (!rst && $past(received_o))
      a_byte_is_received_once : assert (!received_o);
`endif
endmodule
