// The whole console. A board adds its clocks, and wires these ports to its pins.
`default_nettype none

module soc #(
    parameter IMAGE = "",  // RAM at power-up, as a $readmemh file
    parameter int VIDEO_MODE = 0,  // 0: 640x480, 1: 1280x1024, 2: 1280x800
    parameter int BAUD = 1000000,
    parameter int CACHE_BYTES = 0,  // for code, and again for data; 0 keeps program RAM on chip

    // What the board has, for FACTS to tell. The defaults are a Basys 3's.
    parameter int FLASH = 1,
    parameter int FLASH_FLOOR = 'h220000,  // a multiple of the chip's erase block
    parameter int SLOW_FLASH = 0,  // 1 clocks it at a quarter of clk, and not half
    parameter int EEPROM = 0,
    parameter int CODEC = 0
) (
    input wire clk,      // at regs_pkg::SYSTEM_CLOCK_HZ
    input wire clk_pix,  // the video mode's pixel clock
    input wire reset_i,  // from any clock: a button, or a PLL that has not locked

    // Video, on clk_pix. The syncs have the mode's polarity, and the colour is black in blanking.
    output logic [11:0] rgb_o,     // red, green and blue, 4 bits each with red highest
    output logic        hsync_o,   // pulses once a row
    output logic        vsync_o,   // pulses once a picture
    output logic        visible_o, // low in blanking

    // Sound: a signed sample, which changes 48,828 times a second.
    output logic [15:0] sample_o,  // the voices and the queue, mixed

    // With a cache, program RAM is another chip.
    output bus_pkg::line_request_t line_o,  // to its controller
    input wire bus_pkg::line_reply_t line_i,  // and from it

    // The small devices. Inputs come straight from the pins, and may change at any time.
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
  localparam int LENDING = CACHE_BYTES == 0 ? 1 : 0;

  logic rst, cpu_rst, knock, frame_irq, timer_irq, read_pads;
  bus_pkg::request_t bus;
  logic [31:0] reset_rdata, facts_rdata, video_rdata, audio_rdata, io_rdata;
  video_pkg::address_t vram_addr;
  logic [1:0] wanted;
  wire [1:0] lent = LENDING != 0 ? wanted : '0;
  logic [31:0] vram_data;

  reset_control u_reset (
      .clk,
      .reset_i,
      .knock_i    (knock),
      .bus_i      (bus),
      .bus_rdata_o(reset_rdata),
      .rst_o      (rst),
      .cpu_rst_o  (cpu_rst)
  );

  localparam int FAST_CLOCK = regs_pkg::SYSTEM_CLOCK_HZ == regs_pkg::FACTS_FAST_HZ ? 1 : 0;
  localparam int HAS = FLASH << regs_pkg::FACTS_HAS_FLASH_LSB |
      EEPROM << regs_pkg::FACTS_HAS_EEPROM_LSB | CODEC << regs_pkg::FACTS_HAS_CODEC_LSB |
      (VIDEO_MODE == 2 ? 0 : 1) << regs_pkg::FACTS_HAS_ALL_LINES_LSB |
      LENDING << regs_pkg::FACTS_HAS_LENDING_LSB | (1 - LENDING) << regs_pkg::FACTS_HAS_CACHE_LSB |
      FAST_CLOCK << regs_pkg::FACTS_HAS_FAST_CLOCK_LSB |
      VIDEO_MODE << regs_pkg::FACTS_HAS_VIDEO_MODE_LSB;

  facts #(
      .HAS        (HAS),
      .FLASH_FLOOR(FLASH_FLOOR)
  ) u_facts (
      .lent_i     (lent),
      .bus_i      (bus),
      .bus_rdata_o(facts_rdata)
  );

  core #(
      .CACHE_BYTES(CACHE_BYTES),
      .IMAGE      (IMAGE)
  ) u_core (
      .clk,
      .rst        (cpu_rst),
      .frame_irq_i(frame_irq),
      .timer_irq_i(timer_irq),
      .bus_o      (bus),
      .bus_rdata_i(reset_rdata | facts_rdata | video_rdata | audio_rdata | io_rdata),
      .lent_i     (lent),
      .line_o,
      .line_i,
      .vram_addr_i(vram_addr),
      .vram_data_o(vram_data)
  );

  video #(
      .MODE(VIDEO_MODE)
  ) u_video (
      .clk,
      .clk_pix,
      .rst,
      .cpu_rst_i  (cpu_rst),
      .bus_i      (bus),
      .bus_rdata_o(video_rdata),
      .frame_irq_o(frame_irq),
      .read_pads_o(read_pads),
      .lent_o     (wanted),
      .vram_addr_o(vram_addr),
      .vram_data_i(vram_data),
      .rgb_o,
      .hsync_o,
      .vsync_o,
      .visible_o
  );

  audio u_audio (
      .clk,
      .rst(cpu_rst),
      .bus_i(bus),
      .bus_rdata_o(audio_rdata),
      .sample_o
  );

  io #(
      .BAUD(BAUD),
      .FLASH(FLASH),
      .SLOW_FLASH(SLOW_FLASH)
  ) u_io (
      .clk,
      .rst,
      .cpu_rst_i  (cpu_rst),
      .bus_i      (bus),
      .bus_rdata_o(io_rdata),
      .timer_irq_o(timer_irq),
      .knock_o    (knock),
      .read_pads_i(read_pads),
      .pad_latch_o,
      .pad_clock_o,
      .pad_data_i,
      .buttons_i,
      .ps2_clock_i,
      .ps2_data_i,
      .uart_rx_i,
      .uart_tx_o,
      .digits_o,
      .digits_lit_o,
      .leds_o,
      .flash_cs_n_o,
      .flash_sck_o,
      .flash_mosi_o,
      .flash_miso_i,
      .flash_wait_i,
      .pins_o,
      .pins_i
  );

`ifdef ASSERTIONS
  wire [4:0] answering = {|reset_rdata, |facts_rdata, |video_rdata, |audio_rdata, |io_rdata};
  always_ff @(posedge clk) one_block_answers : assert ($onehot0(answering));
`endif
endmodule
