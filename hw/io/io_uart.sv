// The UART registers: a sender, a receiver with a queue, and the watch for the knock. The line
// itself rides through a knock's reset, so that no byte on the wire is cut short.
`default_nettype none

module io_uart #(
    parameter int BAUD = 1000000
) (
    input wire clk,
    input wire rst,  // stops both directions, and forgets half a knock
    input wire cpu_rst_i,  // empties the queue

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours
    output logic knock_o,  // a pulse: the host wants the loader

    input  wire  rx_i,  // straight from the pin
    output logic tx_o   // high while idle
);
  localparam int BIT_CLOCKS = (regs_pkg::SYSTEM_CLOCK_HZ + BAUD / 2) / BAUD;

  wire at_data = bus_pkg::selects(bus_i.addr, regs_pkg::UART_DATA);
  wire at_status = bus_pkg::selects(bus_i.addr, regs_pkg::UART_STATUS);

  logic line, received, unused_full;
  logic [7:0] newest, oldest;
  regs_pkg::uart_status_t status;

  uart_tx #(
      .BIT_CLOCKS(BIT_CLOCKS)
  ) u_tx (
      .clk,
      .rst,
      .send_i (bus_i.write && at_data),
      .byte_i (bus_i.wdata[7:0]),
      .ready_o(status.ready),
      .tx_o
  );

  synchroniser u_pin (
      .clk,
      .async_i(rx_i),
      .sync_o (line)
  );

  uart_rx #(
      .BIT_CLOCKS(BIT_CLOCKS)
  ) u_rx (
      .clk,
      .rst,
      .rx_i      (line),
      .received_o(received),
      .byte_o    (newest)
  );

  knock_detector u_knock (
      .clk,
      .rst,
      .received_i(received),
      .byte_i    (newest),
      .knock_o
  );

  queue #(
      .WIDTH(8),
      .WORDS(regs_pkg::INPUT_QUEUE_BYTES)
  ) u_queue (
      .clk,
      .rst    (cpu_rst_i),
      .push_i (received),
      .data_i (newest),
      .full_o (unused_full),
      .pop_i  (bus_i.read && at_data),
      .data_o (oldest),
      .valid_o(status.received)
  );

  assign bus_rdata_o = at_data ? 32'(oldest) : at_status ? 32'(status) : '0;

  wire unused = &bus_i;
endmodule
