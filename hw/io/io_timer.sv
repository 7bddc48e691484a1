// The TIMER registers: counts microseconds, and raises an interrupt when the count steps to the
// alarm's value.
`default_nettype none

module io_timer (
    input wire clk,
    input wire rst,  // clears the time, the alarm and the interrupt

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    output logic irq_o,   // stays up until ALARM is written
    output logic tick_o,  // for one clock, after each step
    output logic slow_o   // a square wave with a period of 128 us
);
  localparam int TICK_CLOCKS = regs_pkg::SYSTEM_CLOCK_HZ / regs_pkg::TIMER_HZ;
  localparam int COUNT_BITS = $clog2(TICK_CLOCKS);

  logic [COUNT_BITS-1:0] clocks_q;
  logic [31:0] time_q, alarm_q;

  wire set_alarm = bus_i.write && bus_pkg::selects(bus_i.addr, regs_pkg::TIMER_ALARM);

  always_ff @(posedge clk) begin
    clocks_q <= clocks_q + 1'b1;
    tick_o   <= 1'b0;
    if (clocks_q == COUNT_BITS'(TICK_CLOCKS - 1)) begin
      clocks_q <= '0;
      time_q   <= time_q + 1'b1;
      tick_o   <= 1'b1;
    end

    if (tick_o && time_q == alarm_q) irq_o <= 1'b1;
    if (set_alarm) begin
      alarm_q <= bus_i.wdata;
      irq_o   <= 1'b0;
    end

    if (rst) begin
      clocks_q <= '0;
      time_q   <= '0;
      alarm_q  <= '0;
      irq_o    <= 1'b0;
    end
  end

  assign slow_o = time_q[$clog2(64)];
  assign bus_rdata_o = bus_pkg::selects(bus_i.addr, regs_pkg::TIMER_TIME) ? time_q : '0;

  wire unused = &bus_i;

`ifdef ASSERTIONS
  always_ff @(posedge clk) if (!rst && $past(tick_o)) a_tick_lasts_one_clock : assert (!tick_o);
`endif
endmodule
