// Reset for the whole machine, and the BOOT register, which tells the boot ROM its cause. Power-up
// and the button reset everything. A knock, or a program's own restart, resets only what is on
// cpu_rst_o, so the monitor keeps its lock from one program to the next. Each lasts HOLD_CLOCKS or
// more, for the pixel clock to see.
`default_nettype none

module reset_control (
    input wire clk,
    input wire reset_i,  // from any clock: a button, or a PLL that has not locked
    input wire knock_i,  // a pulse: the host wants the loader

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    output logic rst_o,  // power-up or reset_i
    output logic cpu_rst_o  // those, a knock or a restart
);
  localparam int HOLD_CLOCKS = 256;

  logic button;

  synchroniser u_button (
      .clk,
      .async_i(reset_i),
      .sync_o (button)
  );

  regs_pkg::system_boot_t written, boot;
  assign written = bus_i.wdata;
  wire at_boot = bus_pkg::selects(bus_i.addr, regs_pkg::SYSTEM_BOOT);
  wire restart = bus_i.write && at_boot && written.key == 16'(regs_pkg::SYSTEM_RESTART_KEY);

  // The FPGA's configuration loads these initial values; they are the power-on reset.
  logic [$clog2(HOLD_CLOCKS):0] count_q = '0;
  logic rst_q = 1'b1;
  logic cpu_rst_q = 1'b1;

  always_ff @(posedge clk) begin
    if (button || knock_i || (restart && !cpu_rst_q)) begin
      count_q   <= '0;
      cpu_rst_q <= 1'b1;
      if (button) rst_q <= 1'b1;
    end else if (cpu_rst_q) begin
      count_q <= count_q + 1'b1;
      if (count_q[$clog2(HOLD_CLOCKS)]) begin
        rst_q     <= 1'b0;
        cpu_rst_q <= 1'b0;
      end
    end
  end

  assign rst_o     = rst_q;
  assign cpu_rst_o = cpu_rst_q;

  logic knocked_q, started_q, load_q;
  logic [7:0] block_q;

  always_ff @(posedge clk) begin
    if (rst_q || knock_i) {knocked_q, load_q, block_q} <= {!rst_q, 9'b0};
    else if (restart && !cpu_rst_q)
      {knocked_q, load_q, block_q} <= {1'b0, written.load, written.block};

    if (cpu_rst_q) started_q <= 1'b0;
    else if (bus_i.write && at_boot) started_q <= 1'b1;
  end

  always_comb begin
    boot         = '0;
    boot.knocked = knocked_q;
    boot.started = started_q;
    boot.load    = load_q;
    boot.block   = block_q;
  end
  assign bus_rdata_o = at_boot ? 32'(boot) : '0;

  wire unused = &{bus_i, written};

`ifdef ASSERTIONS
  always_ff @(posedge clk) if (rst_o) a_full_reset_includes_the_cpu : assert (cpu_rst_o);
`endif
endmodule
