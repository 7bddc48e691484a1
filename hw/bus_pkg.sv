// The buses. On the register bus, every field comes straight from a flip-flop, an access lasts one clock, and a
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

  // The bus from the cache to a RAM chip's controller moves a line: eight halfwords, lowest first.
  // A request stands until `done`.
  localparam int LINE_BITS = 13;

  typedef struct packed {
    logic                 read;
    logic                 write;
    logic [LINE_BITS-1:0] line;   // its address, in units of 16 bytes
    logic [15:0]          data;   // to write: from the second clock, and the second after each step
  } line_request_t;

  typedef struct packed {
    logic        step;  // a halfword has been read, or taken for writing
    logic        done;  // after the last step
    logic [15:0] data;  // the one that was read
  } line_reply_t;

  // Whether the bus's address is that of this register, such as regs_pkg::UART_DATA.
  function automatic logic selects(input logic [ADDR_BITS-1:0] addr, input logic [31:0] register);
    selects = addr == register[ADDR_BITS-1:0];
  endfunction
endpackage
