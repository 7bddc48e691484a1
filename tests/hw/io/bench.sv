// The small devices and the machine's reset, joined as soc.sv joins them.
`default_nettype none

module bench (
    input  wire  clk,
    input  wire  reset_i,
    output logic rst_o,
    output logic cpu_rst_o,

    input wire bus_pkg::request_t bus_i,
    output logic [31:0] bus_rdata_o,
    output logic timer_irq_o,
    input wire read_pads_i,

    output logic pad_latch_o,
    output logic pad_clock_o,
    input wire [1:0] pad_data_i,
    input wire [7:0] buttons_i,
    input wire ps2_clock_i,
    input wire ps2_data_i,

    input  wire  uart_rx_i,
    output logic uart_tx_o,

    output logic [31:0] digits_o,
    output logic [ 7:0] digits_lit_o,
    output logic [ 7:0] leds_o,

    output logic flash_cs_n_o,
    output logic flash_sck_o,
    output logic flash_mosi_o,
    input  wire  flash_miso_i,

    output logic [3:0] pins_o,
    input  wire  [1:0] pins_i
);
  logic knock;
  logic [31:0] reset_rdata, io_rdata;
  assign bus_rdata_o = reset_rdata | io_rdata;

  reset_control u_reset (
      .*,
      .knock_i(knock),
      .bus_rdata_o(reset_rdata)
  );

  io u_io (
      .*,
      .flash_wait_i(1'b0),
      .rst(rst_o),
      .cpu_rst_i(cpu_rst_o),
      .knock_o(knock),
      .bus_rdata_o(io_rdata)
  );
endmodule
