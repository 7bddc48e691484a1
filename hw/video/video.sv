// The video engine. There is no frame buffer: the renderer draws each line into a line buffer just
// before the scan-out shows it. tools/model/video_spec.c is its specification.
`default_nettype none

module video #(
    parameter int MODE = 0  // 0: 640x480, 1: 1280x1024, 2: 1280x800
) (
    input wire clk,
    input wire clk_pix,   // the mode's pixel clock
    input wire rst,       // on clk, for at least 32 clocks
    input wire cpu_rst_i, // gives back the lent banks

    input  wire bus_pkg::request_t        bus_i,        // the register bus
    output logic                   [31:0] bus_rdata_o,  // zero unless STATUS is being read
    output logic                          frame_irq_o,  // STATUS.FRAME
    output logic                          read_pads_o,  // a pulse, 8 lines before that is set

    // A word follows its address by one clock.
    output video_pkg::address_t vram_addr_o,  // in words
    input wire [31:0] vram_data_i,  // from video RAM
    output logic [1:0] lent_o,  // a bit for each bank of program RAM that is to be part of it

    // On clk_pix.
    output logic [11:0] rgb_o,     // red, green and blue, 4 bits each; black in blanking
    output logic        hsync_o,   // with the mode's polarity
    output logic        vsync_o,   // likewise
    output logic        visible_o  // low in blanking
);
  logic write_colour, write_place, write_look, draw, picture_end, overflow, hidden, list, read;
  logic [8:0] line;
  logic [5:0] lines_left;
  logic [7:0] read_addr;
  logic [video_pkg::STRIP*video_pkg::PIXEL_BITS-1:0] pixels;
  regs_pkg::video_sprites_t sprites;
  regs_pkg::video_screen_t screen;
  regs_pkg::video_layer_t back_shape, front_shape;
  regs_pkg::video_scroll_t back_scroll, front_scroll;
  video_pkg::banks_t banks;
  video_pkg::tint_t  tint;

  video_registers u_registers (
      .clk,
      .rst,
      .cpu_rst_i,
      .bus_i,
      .bus_rdata_o,
      .frame_irq_o,
      .lent_o,
      .write_colour_o(write_colour),
      .write_place_o (write_place),
      .write_look_o  (write_look),
      .draw_i        (draw),
      .picture_end_i (picture_end),
      .overflow_i    (overflow),
      .lines_left_i  (lines_left),
      .hidden_o      (hidden),
      .list_o        (list),
      .sprites_o     (sprites),
      .screen_o      (screen),
      .back_shape_o  (back_shape),
      .front_shape_o (front_shape),
      .back_scroll_o (back_scroll),
      .front_scroll_o(front_scroll)
  );

  video_renderer u_renderer (
      .clk,
      .rst,
      .start_i       (draw),
      .hidden_i      (hidden),
      .line_i        (line),
      .list_i        (list),
      .sprites_i     (sprites),
      .screen_i      (screen),
      .back_shape_i  (back_shape),
      .front_shape_i (front_shape),
      .back_scroll_i (back_scroll),
      .front_scroll_i(front_scroll),
      .overflow_o    (overflow),
      .write_place_i (write_place),
      .write_look_i  (write_look),
      .write_index_i (bus_i.addr[11:3]),
      .write_data_i  (bus_i.wdata),
      .vram_addr_o,
      .vram_data_i,
      .banks_o       (banks),
      .tint_o        (tint)
  );

  video_line_buffer u_line_buffer (
      .clk,
      .odd_line_i (line[0]),
      .banks_i    (banks),
      .clk_pix,
      .read_i     (read),
      .read_addr_i(read_addr),
      .pixels_o   (pixels)
  );

  video_scanout #(
      .MODE(MODE)
  ) u_scanout (
      .clk,
      .clk_pix,
      .rst,
      .hidden_i      (hidden),
      .colour_write_i(write_colour),
      .colour_index_i(bus_i.addr[10:2]),
      .colour_i      (bus_i.wdata[regs_pkg::PALETTE_COLOUR_BITS-1:0]),
      .tint_i        (tint),
      .draw_o        (draw),
      .line_o        (line),
      .lines_left_o  (lines_left),
      .read_pads_o,
      .picture_end_o (picture_end),
      .read_o        (read),
      .read_addr_o   (read_addr),
      .pixels_i      (pixels),
      .rgb_o,
      .hsync_o,
      .vsync_o,
      .visible_o
  );

`ifdef ASSERTIONS
`ifndef FORMAL  // these need the real ratio of the two clocks, and a proof has one clock
  int reset_clocks_q = 0;

  always_ff @(posedge clk) begin
    reset_clocks_q <= rst ? reset_clocks_q + 1 : 0;
    if (!rst && reset_clocks_q != 0) reset_reaches_the_pixel_clock : assert (reset_clocks_q >= 32);
    if (!rst && read && banks.write_over != 0)
      a_line_is_not_painted_while_shown : assert (line[0] != read_addr[7]);
  end
`endif
`endif
endmodule
