// A 16-bit asynchronous RAM, from its data sheet: an IS61WV25616-10 SRAM, or with CELLULAR an
// MT45W8MW16-70 Cellular RAM. It gives junk until a read has had its time, and stops the simulation
// when a limit is broken or the FPGA drives the wires against it. Only 128 KiB are modelled.
`default_nettype none

module ram_chip #(
    parameter logic CELLULAR = 1'b0
) (
    input wire        clk,      // on whose edges the FPGA's pins move
    input wire [22:0] address,
    inout wire [15:0] dq,
    input wire        ce_n,
    input wire        oe_n,
    input wire        we_n,
    input wire        cre,
    input wire        tied      // the byte enables, and any pins for bursts, are as they must be
);
  // Nanoseconds. A read also has to cross the FPGA's pins twice, and no two pins move quite together.
  localparam int CLOCK = 1000000000 / regs_pkg::SYSTEM_CLOCK_HZ, PINS = 20, SKEW = 10;
  localparam int ACCESS = CELLULAR ? 70 : 10, FROM_OE = CELLULAR ? 20 : 5, IN_PAGE = 20;
  localparam int TO_END_OF_WRITE = CELLULAR ? 70 : 8, STROBE = CELLULAR ? 45 : 8;
  localparam int DATA_SET_UP = CELLULAR ? 20 : 6, LONGEST_SELECT = 4000, POWER_UP = 150000;
  localparam int PAGE_MODE_BIT = 7, AWAKE_BIT = 4;

  // These are in tools/sim/ram_chip.h.
  import "DPI-C" function int ram_chip_halfword(int index);
  import "DPI-C" function int ram_chip_stuck_data();
  import "DPI-C" function int ram_chip_stuck_address();

  logic [15:0] stuck_data = 16'(ram_chip_stuck_data());
  logic [15:0] stuck_address = 16'(ram_chip_stuck_address());
  logic [15:0] cells[65536];
  initial foreach (cells[i]) cells[i] = 16'(ram_chip_halfword(i));

  logic page_mode_q = 1'b0, was_driving_q = 1'b0;

  // The pins before the last edge, and for how long each had been so.
  logic [22:0] address_q;
  logic [15:0] dq_q;
  logic ce_n_q = 1'b1, oe_n_q = 1'b1, we_n_q = 1'b1, cre_q = 1'b0;
  int address_for_q, page_for_q, dq_for_q, ce_for_q = 0, oe_for_q, we_for_q, powered_for_q = 0;

  function automatic int lasted(logic same, int so_far);
    return !same ? CLOCK : so_far > POWER_UP ? so_far : so_far + CLOCK;
  endfunction

  wire signed [31:0] address_for = lasted(address == address_q, address_for_q);
  wire signed [31:0] page_for = lasted(address[22:4] == address_q[22:4], page_for_q);
  wire signed [31:0] ce_for = lasted(ce_n == ce_n_q, ce_for_q);
  wire signed [31:0] oe_for = lasted(oe_n == oe_n_q, oe_for_q);

  // ---- Reading. The chip takes some of the next clock to let go of the wires.

  wire driving = !ce_n && !oe_n && we_n;
  wire settled = driving && ce_for >= ACCESS + PINS && oe_for >= FROM_OE + PINS &&
      page_for >= ACCESS + PINS && address_for >= (page_mode_q ? IN_PAGE : ACCESS) + PINS;
  wire [15:0] stored = cells[address[15:0]&~stuck_address] & ~stuck_data;
  wire [15:0] given = settled ? stored : ~stored;
  assign dq = driving || was_driving_q ? given : 'z;

  task automatic require(logic holds, string rule);
    if (!holds) $fatal(1, "RAM chip: %s", rule);
  endtask

  always @(posedge clk) begin
    if (driving || was_driving_q) require(dq == given, "something else drives its data wires");
    if (!ce_n) begin
      require(tied && address[22:16] == 0, "a pin that should be tied is not");
      require(!CELLULAR || powered_for_q >= POWER_UP, "it is selected before it has started");
      require(!CELLULAR || ce_for <= LONGEST_SELECT, "it is selected for too long to refresh");
      require(!cre || oe_n, "a register is read");
    end

    // ---- Writing.
    if (!we_n || !we_n_q) begin
      require(address == address_q && cre == cre_q, "the address moves during a write");
      require(!ce_n && !ce_n_q && oe_n, "its select does not enclose a write");
    end
    if (we_n && !we_n_q) begin
      require(we_for_q >= STROBE + SKEW, "the write strobe is too short");
      require(address_for_q >= TO_END_OF_WRITE + SKEW && ce_for_q >= TO_END_OF_WRITE + SKEW,
              "a write ends too soon");
      require(cre || (dq == dq_q && dq_for_q >= DATA_SET_UP + SKEW), "the data moves in a write");
      require(!cre || address[AWAKE_BIT], "it is sent into deep power-down");
      if (cre) page_mode_q <= address[PAGE_MODE_BIT];
      else cells[address[15:0]&~stuck_address] <= dq;
    end

    {address_q, dq_q, ce_n_q, oe_n_q, we_n_q, cre_q} <= {address, dq, ce_n, oe_n, we_n, cre};
    {address_for_q, page_for_q, ce_for_q, oe_for_q} <= {address_for, page_for, ce_for, oe_for};
    dq_for_q <= lasted(dq == dq_q, dq_for_q);
    we_for_q <= lasted(we_n == we_n_q, we_for_q);
    powered_for_q <= lasted(1'b1, powered_for_q);
    was_driving_q <= driving;
  end
endmodule
