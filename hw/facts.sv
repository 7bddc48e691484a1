// The FACTS registers: what this console is and has.
`default_nettype none

module facts #(
    parameter int HAS         = 0,  // as FACTS_HAS
    parameter int FLASH_FLOOR = 0
) (
    input wire [1:0] lent_i,  // a bit for each bank of program RAM that serves as video RAM

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o  // zero unless the address is ours
);
  // A memory's size, if it gains so much for each bank that is lent.
  function automatic logic [31:0] sized(logic [1:0] banks, int bytes, int gain);
    sized = banks[1] ? bytes + 2 * gain : banks[0] ? bytes + gain : bytes;
  endfunction

  always_comb begin
    bus_rdata_o = '0;
    if (bus_pkg::selects(bus_i.addr, regs_pkg::FACTS_VERSION)) bus_rdata_o = regs_pkg::FACTS_NEWEST;
    if (bus_pkg::selects(bus_i.addr, regs_pkg::FACTS_RAM))
      bus_rdata_o = sized(lent_i, regs_pkg::RAM_BYTES, -regs_pkg::FACTS_BANK_BYTES);
    if (bus_pkg::selects(bus_i.addr, regs_pkg::FACTS_VRAM))
      bus_rdata_o = sized(lent_i, regs_pkg::VRAM_BYTES, regs_pkg::FACTS_BANK_BYTES);
    if (bus_pkg::selects(bus_i.addr, regs_pkg::FACTS_HAS)) bus_rdata_o = HAS;
    if (bus_pkg::selects(bus_i.addr, regs_pkg::FACTS_FLASH_FLOOR)) bus_rdata_o = FLASH_FLOOR;
  end

  wire unused = &bus_i;
endmodule
