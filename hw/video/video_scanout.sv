// Takes each pixel from the line buffer, through the mixer, to the pins. It tells the system
// clock when to draw, and nothing that a program does can reach the syncs.
`default_nettype none

module video_scanout #(
    parameter int MODE = 0
) (
    input wire clk,
    input wire clk_pix,  // the mode's pixel clock
    input wire rst,  // on clk; it restarts the raster

    // On clk.
    input wire hidden_i,  // show black
    input wire colour_write_i,  // write the palette
    input wire [8:0] colour_index_i,  // {page, palette, colour}
    input wire [11:0] colour_i,  // as PALETTE_COLOUR
    input wire video_pkg::tint_t tint_i,  // of the line being drawn
    output logic draw_o,  // a pulse: draw line_o now
    output logic [8:0] line_o,  // holds until the next line
    output logic [5:0] lines_left_o,  // of blanking
    output logic read_pads_o,  // a pulse, 8 lines before the picture ends
    output logic picture_end_o,  // a pulse, after the last pixel

    // On clk_pix: the line buffer's read port, and the pins.
    output logic read_o,  // once in 8 pixels
    output logic [7:0] read_addr_o,  // {odd line, x / 8}
    input wire [video_pkg::STRIP*video_pkg::PIXEL_BITS-1:0] pixels_i,  // a clock after read_o
    output logic [11:0] rgb_o,  // black in blanking
    output logic hsync_o,  // with the mode's polarity
    output logic vsync_o,  // likewise
    output logic visible_o  // low in blanking
);
  logic rst_pix, hidden_pix;
  synchroniser #(
      .WIDTH(2)
  ) u_to_pixel (
      .clk    (clk_pix),
      .async_i({rst, hidden_i}),
      .sync_o ({rst_pix, hidden_pix})
  );

  logic hsync, vsync, visible, picture, odd_line, tick_pix, draw_pix, ending_pix;
  logic [9:0] x;
  logic [8:0] line_pix;
  logic [5:0] lines_left_pix;
  video_timing #(
      .MODE(MODE)
  ) u_timing (
      .clk_pix,
      .rst_pix,
      .hsync_o     (hsync),
      .vsync_o     (vsync),
      .visible_o   (visible),
      .picture_o   (picture),
      .odd_line_o  (odd_line),
      .x_o         (x),
      .tick_o      (tick_pix),
      .draw_o      (draw_pix),
      .line_o      (line_pix),
      .lines_left_o(lines_left_pix),
      .ending_o    (ending_pix)
  );

  // The numbers cross bit by bit, which is safe since they are taken only at a tick.
  logic tick, draw, ending, tick_q, ending_q;
  logic [8:0] line;
  logic [5:0] lines_left;
  synchroniser #(
      .WIDTH(18)
  ) u_to_system (
      .clk,
      .async_i({tick_pix, draw_pix, ending_pix, line_pix, lines_left_pix}),
      .sync_o ({tick, draw, ending, line, lines_left})
  );

  always_ff @(posedge clk) begin
    tick_q   <= tick;
    ending_q <= ending;
    if (tick && !tick_q) {line_o, lines_left_o} <= {line, lines_left};
  end

  assign draw_o = tick && !tick_q && draw;
  assign read_pads_o = ending && !ending_q;
  assign picture_end_o = !ending && ending_q;

  // A line's tint crosses bit by bit too, and is taken as the row that shows it begins.
  video_pkg::tint_t next_tint, tint_q;
  logic odd_line_q;
  synchroniser #(
      .WIDTH(video_pkg::TINT_BITS)
  ) u_tint (
      .clk    (clk_pix),
      .async_i(tint_i),
      .sync_o (next_tint)
  );

  always_ff @(posedge clk_pix) begin
    odd_line_q <= odd_line;
    if (odd_line != odd_line_q) tint_q <= next_tint;
  end

  // Clock 1 reads a strip, 2 holds it (block RAM is too slow to do more at 108 MHz), 3 picks its
  // pixel, and 4 to 8 are the mixer's.
  assign read_o = picture && x[2:0] == 0;
  assign read_addr_o = {odd_line, x[9:3]};

  logic [2:0] picture_q;
  logic [6:0][2:0] syncs_q;
  logic [1:0][2:0] bank_q;
  logic [video_pkg::STRIP-1:0][video_pkg::PIXEL_BITS-1:0] strip_q;
  video_pkg::pixel_t pixel_q;

  always_ff @(posedge clk_pix) begin
    bank_q <= {bank_q[0], x[2:0]};
    if (bank_q[0] == 0) strip_q <= pixels_i;
    pixel_q <= strip_q[bank_q[1]];
    picture_q <= {picture_q[1:0], picture};
    {hsync_o, vsync_o, visible_o} <= syncs_q[6];
    syncs_q <= {syncs_q[5:0], hsync, vsync, visible};
  end

  video_mixer u_mixer (
      .clk,
      .colour_write_i,
      .colour_index_i,
      .colour_i,
      .clk_pix,
      .due_i   (picture_q[2]),
      .pixel_i (pixel_q),
      .tint_i  (tint_q),
      .hidden_i(hidden_pix),
      .rgb_o
  );

`ifdef ASSERTIONS
`ifndef FORMAL  // these need the real ratio of the two clocks, and a proof has one clock
  always_ff @(posedge clk)
    if (!rst && tick && !tick_q)
      numbers_settle_before_the_tick : assert ($stable({draw, line, lines_left}));

  always_ff @(posedge clk_pix)
    if (!rst && !rst_pix && odd_line != odd_line_q)
      a_tint_settles_before_it_is_taken : assert ($stable(next_tint));
`endif
`endif
endmodule
