// The PINS registers: wires that firmware drives bit by bit, for the EEPROM and the codec.
`default_nettype none

module io_pins (
    input wire clk,
    input wire rst,  // sets every pin, which leaves every bus idle

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    output logic [3:0] pins_o,  // as PINS_OUT
    input  wire  [1:0] pins_i   // as PINS_IN, straight from the pins
);
  logic [3:0] out_q = '1;  // both buses are idle, even before the first clock
  logic [1:0] in;

  always_ff @(posedge clk)
    if (rst) out_q <= '1;
    else if (bus_i.write && bus_pkg::selects(bus_i.addr, regs_pkg::PINS_OUT))
      out_q <= bus_i.wdata[3:0];

  synchroniser #(
      .WIDTH(2)
  ) u_pins (
      .clk,
      .async_i(pins_i),
      .sync_o (in)
  );

  assign pins_o = out_q;
  assign bus_rdata_o = bus_pkg::selects(bus_i.addr, regs_pkg::PINS_IN) ? 32'(in) : '0;

  wire unused = &bus_i;
endmodule
