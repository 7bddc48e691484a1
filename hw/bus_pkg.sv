// The register bus. Every field comes straight from a flip-flop, an access lasts one clock, and a
// block answers a read in that same clock (with zero, where the address is not its own).
package bus_pkg;
  // Spans REG_WINDOW_BYTES. It is spelt out because Yosys lets no package use another.
  localparam int ADDR_BITS = 14;

  typedef struct packed {
    logic                 read;
    logic                 write;
    logic [ADDR_BITS-1:0] addr;   // in bytes from REG_BASE; a multiple of 4
    logic [31:0]          wdata;
  } request_t;

  // Whether the bus's address is that of this register, such as regs_pkg::UART_DATA.
  function automatic logic selects(input logic [ADDR_BITS-1:0] addr, input logic [31:0] register);
    selects = addr == register[ADDR_BITS-1:0];
  endfunction
endpackage
