// The seven small devices, side by side on the register bus. Each decodes its own addresses and
// synchronises its own pins, so a new one is a module, an instance and a term of bus_rdata_o.
`default_nettype none

module io #(
    parameter int BAUD = 1000000,
    parameter int FLASH = 1,  // 0 leaves the SPI master out
    parameter int SLOW_FLASH = 0
) (
    input wire clk,
    input wire rst,  // power-up or the button
    input wire cpu_rst_i,  // those, or a knock

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    output logic timer_irq_o,  // the alarm has rung
    output logic knock_o,  // a pulse: the host wants the loader
    input wire read_pads_i,  // a pulse in each frame

    // The rest are pins. Inputs may change at any time.
    output logic pad_latch_o,  // to both pads; high takes their buttons
    output logic pad_clock_o,  // to both pads; high while idle
    input wire [1:0] pad_data_i,  // from each pad; low is pressed
    input wire [7:0] buttons_i,  // as INPUT_BUTTON; high is pressed
    input wire ps2_clock_i,  // the keyboard's clock
    input wire ps2_data_i,  // and its data

    input  wire  uart_rx_i,  // from the host; high while idle
    output logic uart_tx_o,  // to the host

    output logic [31:0] digits_o,  // eight hexadecimal digits, the rightmost lowest
    output logic [7:0] digits_lit_o,  // which of them shine
    output logic [7:0] leds_o,  // high shines

    output logic flash_cs_n_o,  // low selects the SPI flash
    output logic flash_sck_o,   // its clock
    output logic flash_mosi_o,  // data to it
    input  wire  flash_miso_i,  // and from it, in step with that clock
    input  wire  flash_wait_i,  // holds that clock

    output logic [3:0] pins_o,  // as PINS_OUT: to the EEPROM and the codec
    input  wire  [1:0] pins_i   // as PINS_IN
);
  logic tick, slow;
  logic [31:0] timer_rdata, uart_rdata, pads_rdata, keyboard_rdata, spi_rdata, pins_rdata;

  io_timer u_timer (
      .clk,
      .rst(cpu_rst_i),
      .bus_i,
      .bus_rdata_o(timer_rdata),
      .irq_o(timer_irq_o),
      .tick_o(tick),
      .slow_o(slow)
  );

  io_uart #(
      .BAUD(BAUD)
  ) u_uart (
      .clk,
      .rst,
      .cpu_rst_i,
      .bus_i,
      .bus_rdata_o(uart_rdata),
      .knock_o,
      .rx_i(uart_rx_i),
      .tx_o(uart_tx_o)
  );

  io_pads u_pads (
      .clk,
      .rst,
      .start_i(read_pads_i),
      .bus_i,
      .bus_rdata_o(pads_rdata),
      .latch_o(pad_latch_o),
      .clock_o(pad_clock_o),
      .data_i(pad_data_i),
      .buttons_i
  );

  io_keyboard u_keyboard (
      .clk,
      .rst(cpu_rst_i),
      .tick_i(tick),
      .slow_i(slow),
      .bus_i,
      .bus_rdata_o(keyboard_rdata),
      .clock_i(ps2_clock_i),
      .data_i(ps2_data_i)
  );

  io_panel u_panel (
      .clk,
      .rst(cpu_rst_i),
      .bus_i,
      .digits_o,
      .digits_lit_o,
      .leds_o
  );

  io_spi #(
      .SLOW(SLOW_FLASH)
  ) u_spi (
      .clk,
      .rst(cpu_rst_i || FLASH == 0),
      .bus_i,
      .bus_rdata_o(spi_rdata),
      .cs_n_o(flash_cs_n_o),
      .sck_o(flash_sck_o),
      .mosi_o(flash_mosi_o),
      .miso_i(flash_miso_i),
      .wait_i(flash_wait_i)
  );

  io_pins u_pins (
      .clk,
      .rst(cpu_rst_i),
      .bus_i,
      .bus_rdata_o(pins_rdata),
      .pins_o,
      .pins_i
  );

  assign bus_rdata_o = timer_rdata | uart_rdata | pads_rdata | keyboard_rdata | spi_rdata |
      pins_rdata;

`ifdef ASSERTIONS
  wire [5:0] answering = {
    |timer_rdata, |uart_rdata, |pads_rdata, |keyboard_rdata, |spi_rdata, |pins_rdata
  };
  always_ff @(posedge clk) one_device_answers : assert ($onehot0(answering));
`endif
endmodule
