// The KEY register: a PS/2 receiver and its queue.
`default_nettype none

module io_keyboard (
    input wire clk,
    input wire rst,  // empties the queue
    input wire tick_i,  // a pulse every microsecond
    input wire slow_i,  // a square wave with a period of 128 us

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    input wire clock_i,  // the keyboard's, straight from the pin
    input wire data_i    // likewise
);
  wire at_key = bus_pkg::selects(bus_i.addr, regs_pkg::INPUT_KEY);

  logic clock, data, push, full, lost;
  logic [7:0] code;
  regs_pkg::input_key_t key;

  synchroniser #(
      .WIDTH(2)
  ) u_pins (
      .clk,
      .async_i({clock_i, data_i}),
      .sync_o ({clock, data})
  );

  ps2_rx u_rx (
      .clk,
      .rst,
      .tick_i,
      .slow_i,
      .clock_i(clock),
      .data_i (data),
      .full_i (full),
      .push_o (push),
      .lost_o (lost),
      .byte_o (code)
  );

  queue #(
      .WIDTH(9),
      .WORDS(regs_pkg::INPUT_QUEUE_BYTES)
  ) u_queue (
      .clk,
      .rst,
      .push_i (push),
      .data_i ({lost, code}),
      .full_o (full),
      .pop_i  (bus_i.read && at_key),
      .data_o ({key.lost, key.code}),
      .valid_o(key.valid)
  );

  assign bus_rdata_o = at_key ? 32'(key) : '0;

  wire unused = &bus_i;
endmodule
