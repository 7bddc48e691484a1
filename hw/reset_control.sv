// Reset for the whole machine, and the BOOT register, which tells the boot ROM its cause. Power-up
// and the button reset everything. A knock resets only what is on cpu_rst_o, so the monitor keeps
// its lock while a program is loaded. Each lasts HOLD_CLOCKS or more, for the pixel clock to see.
`default_nettype none

module reset_control (
    input wire clk,
    input wire reset_i,  // from any clock: a button, or a PLL that has not locked
    input wire knock_i,  // a pulse: the host wants the loader

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    output logic rst_o,  // power-up or reset_i
    output logic cpu_rst_o  // those, or a knock
);
  localparam int HOLD_CLOCKS = 256;

  logic button;

  synchroniser u_button (
      .clk,
      .async_i(reset_i),
      .sync_o (button)
  );

  // The FPGA's configuration loads these initial values; they are the power-on reset.
  logic [$clog2(HOLD_CLOCKS):0] count_q = '0;
  logic rst_q = 1'b1;
  logic cpu_rst_q = 1'b1;
  logic knocked_q;

  always_ff @(posedge clk) begin
    if (button || knock_i) begin
      count_q   <= '0;
      cpu_rst_q <= 1'b1;
      if (button) rst_q <= 1'b1;
    end else if (cpu_rst_q) begin
      count_q   <= count_q + 1'b1;
      knocked_q <= !rst_q;
      if (count_q[$clog2(HOLD_CLOCKS)]) begin
        rst_q     <= 1'b0;
        cpu_rst_q <= 1'b0;
      end
    end
  end

  assign rst_o     = rst_q;
  assign cpu_rst_o = cpu_rst_q;

  wire  at_boot = bus_pkg::selects(bus_i.addr, regs_pkg::SYSTEM_BOOT);
  logic started_q;

  always_ff @(posedge clk)
    if (cpu_rst_q) started_q <= 1'b0;
    else if (bus_i.write && at_boot) started_q <= 1'b1;

  regs_pkg::system_boot_t boot;
  assign boot.knocked = knocked_q;
  assign boot.started = started_q;
  assign bus_rdata_o  = at_boot ? 32'(boot) : '0;

  wire unused = &bus_i;

`ifdef ASSERTIONS
  always_ff @(posedge clk) if (rst_o) a_full_reset_includes_the_cpu : assert (cpu_rst_o);
`endif
endmodule
