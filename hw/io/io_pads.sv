// The PADS register: both pads and the board's own buttons, read once a frame.
`default_nettype none

module io_pads (
    input wire clk,
    input wire rst,  // releases both pads' buttons
    input wire start_i,  // a pulse in each frame

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    output logic latch_o,  // to both pads; high takes their buttons
    output logic clock_o,  // to both pads; high while idle
    input wire [1:0] data_i,  // straight from each pad's pin; low is pressed
    input wire [7:0] buttons_i  // straight from the pins, as INPUT_BUTTON; high is pressed
);
  logic [1:0] data;
  logic [7:0] buttons, buttons_q;
  regs_pkg::input_pads_t pads;

  synchroniser #(
      .WIDTH(10)
  ) u_pins (
      .clk,
      .async_i({data_i, buttons_i}),
      .sync_o ({data, buttons})
  );

  pad_reader u_reader (
      .clk,
      .rst,
      .start_i,
      .latch_o,
      .clock_o,
      .data_i(data),
      .one_o (pads.one),
      .two_o (pads.two)
  );

  // One look in a frame is all the debouncing that buttons need: a bounce is over in less, so at
  // most one look falls within it, and that sees either the old state or the new.
  always_ff @(posedge clk) if (start_i || rst) buttons_q <= buttons;
  assign pads.board  = buttons_q;

  assign bus_rdata_o = bus_pkg::selects(bus_i.addr, regs_pkg::INPUT_PADS) ? 32'(pads) : '0;

  wire unused = &bus_i;
endmodule
