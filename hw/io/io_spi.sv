// The SPI master: exchanges a byte with the flash, in mode 0, at half the system clock's rate.
// A bit is sampled on the edge that lowers SCK again, a whole period after the one that asked for it,
// since the way out through STARTUPE2, the flash and back takes more than half.
`default_nettype none

module io_spi #(
    parameter int SLOW = 0  // 1 halves the rate
) (
    input wire clk,
    input wire rst,  // releases the flash, even in the middle of a byte

    input wire wait_i,  // stands still, while a board's flash is not ready for this bit

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    // The flash's pins, each straight from or to a flip-flop.
    output logic cs_n_o,  // low selects it
    output logic sck_o,   // low while idle
    output logic mosi_o,  // changes only as SCK falls, or while it is low
    input  wire  miso_i   // follows SCK, so it needs no synchroniser
);
  // From the top: busy, the bit's number, SCK and, if SLOW, its half. It stops as it wraps to 0.
  localparam int BUSY = 4 + SLOW;
  logic [BUSY:0] count_q = '0;
  logic [7:0] shift_q;
  logic cs_n_q = 1'b1;

  wire busy = count_q[BUSY];
  wire at_data = bus_pkg::selects(bus_i.addr, regs_pkg::SPI_DATA);
  wire at_next = bus_pkg::selects(bus_i.addr, regs_pkg::SPI_NEXT);
  wire load = bus_i.write && at_data;

  always_ff @(posedge clk) begin
    if (!busy) begin
      count_q[BUSY] <= load || (bus_i.read && at_next);
      if (load) shift_q <= bus_i.wdata[7:0];
    end else if (!wait_i) begin
      count_q <= count_q + 1'b1;
      if (&count_q[SLOW:0]) shift_q <= {shift_q[6:0], miso_i};
    end
    if (bus_i.write && bus_pkg::selects(bus_i.addr, regs_pkg::SPI_SELECT))
      cs_n_q <= !bus_i.wdata[regs_pkg::SPI_SELECT_ON_LSB];

    if (rst) {count_q, shift_q, cs_n_q} <= 1;
  end

  assign {cs_n_o, sck_o, mosi_o} = {cs_n_q, count_q[SLOW], shift_q[7]};
  assign bus_rdata_o = at_data || at_next ? {busy, 23'b0, shift_q} : '0;

  wire unused = &bus_i;
endmodule
