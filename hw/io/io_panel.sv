// The PANEL registers, which only hold what is written. The board scans and decodes the digits.
`default_nettype none

module io_panel (
    input wire clk,
    input wire rst,  // turns everything off
    input wire bus_pkg::request_t bus_i,  // the register bus

    output logic [31:0] digits_o,  // eight hexadecimal digits, the rightmost lowest
    output logic [7:0] digits_lit_o,  // which of them shine
    output logic [7:0] leds_o  // high shines
);
  always_ff @(posedge clk)
    if (rst) begin
      digits_o     <= '0;
      digits_lit_o <= '0;
      leds_o       <= '0;
    end else if (bus_i.write) begin
      if (bus_pkg::selects(bus_i.addr, regs_pkg::PANEL_DIGITS)) digits_o <= bus_i.wdata;
      if (bus_pkg::selects(bus_i.addr, regs_pkg::PANEL_LIT)) digits_lit_o <= bus_i.wdata[7:0];
      if (bus_pkg::selects(bus_i.addr, regs_pkg::PANEL_LEDS)) leds_o <= bus_i.wdata[7:0];
    end

  wire unused = &bus_i;
endmodule
