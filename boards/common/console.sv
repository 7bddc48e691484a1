// The soc as every board wires it: sized by board_pkg, with two pad sockets, and slide switches that
// act as buttons. A port with no suffix is the pin of that name, for `.*` to connect.
`default_nettype none

module console #(
    parameter IMAGE = ""
) (
    input wire clk,
    input wire clk_pix,
    input wire reset_i,  // a button, or a PLL that has not locked

    // Buttons, where 1 is pressed.
    input wire btn_up,
    input wire btn_down,
    input wire btn_left,
    input wire btn_right,
    input wire a_i,
    input wire start_i,

    // Switches: each flip is one press. Tie those that the board lacks to 0.
    input wire sw_a,
    input wire sw_start,
    input wire sw_select,
    input wire sw_menu,    // Select and Start together
    input wire sw_reset,

    output wire [1:0] pad_latch,
    output wire [1:0] pad_clock,
    input wire [1:0] pad_data,
    input wire ps2_clk,
    input wire ps2_data,
    input wire uart_rx,
    output wire uart_tx,
    output wire [7:0] led,
    output wire flash_cs_n,
    output wire flash_sck,
    output wire flash_mosi,
    input wire flash_miso,

    // The soc's own ports, which each board takes to its pins in its own way.
    output wire [11:0] rgb_o,
    output wire hsync_o,
    output wire vsync_o,
    output wire visible_o,
    output wire [15:0] sample_o,
    output wire [31:0] digits_o,
    output wire [7:0] digits_lit_o,
    output wire [3:0] pins_o,
    input wire [1:0] pins_i,
    input wire flash_wait_i,
    output bus_pkg::line_request_t line_o,
    input wire bus_pkg::line_reply_t line_i
);
  wire reset, menu, select, start, a, latch, clock;

  flip_switches #(
      .COUNT(5)
  ) u_switches (
      .clk,
      .switches_i({sw_a, sw_reset, sw_menu, sw_select, sw_start}),
      .pressed_o ({a, reset, menu, select, start})
  );

  wire [7:0] buttons = {
    btn_right, btn_left, btn_down, btn_up, start_i | start | menu, select | menu, 1'b0, a_i | a
  };

  soc #(
      .IMAGE      (IMAGE),
      .VIDEO_MODE (board_pkg::VIDEO_MODE),
      .BAUD       (board_pkg::BAUD),
      .CACHE_BYTES(board_pkg::CACHE_BYTES),
      .FLASH      (board_pkg::SAVES),
      .FLASH_FLOOR(board_pkg::FLASH_FLOOR),
      .SLOW_FLASH (board_pkg::SLOW_FLASH),
      .EEPROM     (board_pkg::EEPROM),
      .CODEC      (board_pkg::CODEC)
  ) u_soc (
      .reset_i     (reset_i || reset),
      .pad_latch_o (latch),
      .pad_clock_o (clock),
      .pad_data_i  (pad_data),
      .buttons_i   (buttons),
      .ps2_clock_i (ps2_clk),
      .ps2_data_i  (ps2_data),
      .uart_rx_i   (uart_rx),
      .uart_tx_o   (uart_tx),
      .leds_o      (led),
      .flash_cs_n_o(flash_cs_n),
      .flash_sck_o (flash_sck),
      .flash_mosi_o(flash_mosi),
      .flash_miso_i(flash_miso),
      .*
  );

  assign pad_latch = {2{latch}};
  assign pad_clock = {2{clock}};
endmodule
