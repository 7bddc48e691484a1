// Takes each pixel from the line buffer, through the palette, to the pins. It tells the system
// clock when to draw, and nothing that a program does can reach the syncs.
`default_nettype none

module video_scanout #(
    parameter int MODE = 0
) (
    input wire clk,
    input wire clk_pix,  // the mode's pixel clock
    input wire rst,  // on clk; it restarts the raster

    // On clk.
    input  wire         hidden_i,        // show black
    input  wire         colour_write_i,  // write the palette
    input  wire  [ 7:0] colour_index_i,  // {palette, colour}
    input  wire  [11:0] colour_i,        // as PALETTE_COLOUR
    output logic        draw_o,          // a pulse: draw line_o now
    output logic [ 8:0] line_o,          // holds until the next line
    output logic [ 5:0] lines_left_o,    // of blanking
    output logic        read_pads_o,     // a pulse, 8 lines before the picture ends
    output logic        picture_end_o,   // a pulse, after the last pixel

    // On clk_pix: the line buffer's read port, and the pins.
    output logic        read_o,       // once in 8 pixels
    output logic [ 7:0] read_addr_o,  // {odd line, x / 8}
    input  wire  [63:0] entries_i,    // a clock after read_o
    output logic [11:0] rgb_o,        // black in blanking
    output logic        hsync_o,      // with the mode's polarity
    output logic        vsync_o,      // likewise
    output logic        visible_o     // low in blanking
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

  // Clock 1 reads a strip, 2 holds it (block RAM is too slow to do more at 108 MHz), 3 picks its
  // pixel, 4 reads the palette and 5 drives the pins.
  assign read_o = picture && x[2:0] == 0;
  assign read_addr_o = {odd_line, x[9:3]};

  logic [3:0] picture_q;
  logic [3:0][2:0] syncs_q;
  logic [1:0][2:0] bank_q;
  logic [63:0] strip_q;
  logic [7:0] entry_q;
  logic [11:0] colour;

  ram_simple #(
      .WIDTH(regs_pkg::PALETTE_COLOUR_BITS),
      .WORDS(regs_pkg::PALETTE_COUNT * regs_pkg::PALETTE_COLOURS)
  ) u_palette (
      .clk_write   (clk),
      .write_i     (colour_write_i),
      .write_addr_i(colour_index_i),
      .write_data_i(colour_i),
      .clk_read    (clk_pix),
      .read_i      (picture_q[2]),
      .read_addr_i (entry_q[3:0] == 0 ? 8'd0 : entry_q),  // colour 0 of any palette: the backdrop
      .read_data_o (colour)
  );

  always_ff @(posedge clk_pix) begin
    bank_q <= {bank_q[0], x[2:0]};
    if (bank_q[0] == 0) strip_q <= entries_i;
    entry_q <= strip_q[{bank_q[1], 3'd0}+:8];
    picture_q <= {picture_q[2:0], picture};
    rgb_o <= picture_q[3] && !hidden_pix ? colour : '0;
    {hsync_o, vsync_o, visible_o} <= syncs_q[3];
    syncs_q <= {syncs_q[2:0], hsync, vsync, visible};
  end

`ifdef ASSERTIONS
`ifndef FORMAL  // this needs the real ratio of the two clocks, and a proof has one clock
  always_ff @(posedge clk)
    if (!rst && tick && !tick_q)
      numbers_settle_before_the_tick : assert ($stable({draw, line, lines_left}));
`endif
`endif
endmodule
