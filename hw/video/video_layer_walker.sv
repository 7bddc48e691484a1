// Walks one line of a tile layer in 168 clocks, whatever its shape. It fetches the line's own
// scroll value, then for each of 81 strips a map cell on an even step and a pattern on an odd one.
//
//   step       -4    -3    -2    -1    0       1     2       3          4       5
//   asks for   wave                    cell 0        cell 1  pattern 0  cell 2  pattern 1
//   gets                         wave                        cell 0             cell 1
`default_nettype none

module video_layer_walker (
    input wire clk,

    // Hold the first five until done_o, then drop run_i for at least a clock.
    input  wire                                run_i,     // walk the line
    input  wire                                opaque_i,  // paint colour 0 too
    input  wire                          [8:0] line_i,    // of the screen; set a clock before run_i
    input  wire regs_pkg::video_layer_t        shape_i,   // the layer's LAYER register
    input  wire regs_pkg::video_scroll_t       scroll_i,  // and its SCROLL
    output logic                               done_o,    // this is the last step

    // Both outputs are all zeros from a clock after run_i falls.
    output video_pkg::address_t address_o,  // the word to read from video RAM
    output video_pkg::strip_t strip_o,  // how to paint it, if it is a pattern
    input wire [31:0] word_i  // the word, two clocks after its address
);
  localparam int STRIPS = regs_pkg::VIDEO_WIDTH / video_pkg::STRIP + 1;
  localparam int LATENCY = 3;  // steps from asking for a word to getting it
  localparam logic [7:0] GET_WAVE = 8'(-1);
  localparam logic [7:0] ASK_WAVE = 8'(-1 - LATENCY);
  localparam logic [7:0] ASK_LAST_CELL = 8'(2 * (STRIPS - 1));
  localparam logic [7:0] LAST_STEP = ASK_LAST_CELL + 8'(LATENCY);

  // ---- Count the steps. Each strip has two.

  logic [7:0] step_q;
  wire  [6:0] strip = step_q[7:1];  // whose cell is asked for, from the left of the screen
  wire        odd = step_q[0];

  always_ff @(posedge clk) step_q <= run_i ? step_q + 1'b1 : ASK_WAVE;

  assign done_o = step_q == LAST_STEP;

  // Wave values and cells are 16 bits, so two share a word.
  logic upper_q;
  wire [15:0] entry = upper_q ? word_i[31:16] : word_i[15:0];

  // ---- Stage 1: find the point of the map that is at the left edge of this line.

  logic [12:0] x_q;  // in screen pixels
  logic [10:0] y_q;  // in the map's pixels, which zoom makes larger

  always_ff @(posedge clk)
    if (run_i) begin
      if (step_q == GET_WAVE) x_q <= scroll_i.x + (shape_i.wave ? entry[12:0] : '0);
      y_q <= 11'((scroll_i.y + 13'(line_i)) >> shape_i.zoom);
    end

  // ---- Stage 2: find the strip's cell. Zoom makes a pattern two strips wide, and a big tile is
  // two patterns wide.

  wire [9:0] map_strip = x_q[12:3] + 10'(strip);
  wire [9:0] map_pattern = map_strip >> shape_i.zoom;
  wire [7:0] map_column = 8'(map_pattern >> shape_i.big);

  // row * width + column % width. The largest map goes twice round video RAM.
  function automatic logic [13:0] cell_at(input logic [7:0] column);
    logic [6:0] last_row, row;
    last_row = 7'd127 >> (2'd3 - shape_i.height);
    row = 7'(y_q[10:3] >> shape_i.big) & last_row;
    case (shape_i.width)
      2'd0: cell_at = 14'({row, column[4:0]});
      2'd1: cell_at = 14'({row, column[5:0]});
      2'd2: cell_at = 14'({row, column[6:0]});
      default: cell_at = 14'({row, column});
    endcase
  endfunction

  // What stage 3 must know of the strip waits here while its cell is fetched.
  logic cell_due_q;
  logic right_q;  // the strip is in the right pattern of a big tile
  logic half_q;  // and in the right half of a zoomed pattern

  always_ff @(posedge clk)
    if (!run_i) begin
      cell_due_q <= 1'b0;
      upper_q <= line_i[0];
    end else if (odd && (cell_due_q || strip == 0)) begin
      cell_due_q <= 1'b1;
      upper_q <= map_column[0];
      right_q <= map_pattern[0];
      half_q <= map_strip[0];
    end

  // ---- Stage 3: the cell has come. Find this line's word of the tile, and say how to paint it.

  regs_pkg::video_tile_t tile;
  assign tile = entry;

  // A big tile is a left column of 16 words and then a right one; a small tile is 8 words.
  function automatic logic [4:0] word_in_tile(input logic flip_x, input logic flip_y);
    logic column;
    logic [3:0] row;
    column = flip_x ? !right_q : right_q;
    row = flip_y ? 4'd15 - y_q[3:0] : y_q[3:0];
    word_in_tile = shape_i.big ? {column, row} : 5'(row[2:0]);
  endfunction

  always_ff @(posedge clk) begin
    strip_o <= '0;
    if (run_i && odd && cell_due_q) begin
      // Stage 2 is a strip ahead by now, and the first strip starts up to 7 pixels off the screen.
      strip_o.x <= 11'({strip, 3'd0}) - (11'(video_pkg::STRIP) + 11'(x_q[2:0]));
      strip_o.valid <= 1'b1;
      strip_o.palette <= tile.palette;
      strip_o.flip <= tile.flip_x;
      strip_o.zoom <= shape_i.zoom;
      strip_o.half <= half_q;
      strip_o.opaque <= opaque_i;
      strip_o.empty <= !shape_i.enable;
    end
  end

  // ---- The three stages take turns at video RAM, and share one adder. Addresses count words: 8 to
  // a pattern, and 256 to the 1,024 bytes in which MAP and LINES are given.

  always_ff @(posedge clk)
    if (!run_i) address_o <= '0;
    else begin : ask
      video_pkg::address_t base, offset;
      if (odd) begin
        base   = {tile.pattern, 3'd0};
        offset = 13'(word_in_tile(tile.flip_x, tile.flip_y));
      end else if (step_q == ASK_WAVE) begin
        base   = 13'({shape_i.lines, 8'd0});
        offset = 13'(line_i) >> 1;
      end else begin
        base   = 13'({shape_i.map, 8'd0});
        offset = 13'(cell_at(map_column) >> 1);
      end
      address_o <= base + offset;
    end

  wire unused = &{scroll_i, shape_i};

`ifdef ASSERTIONS
  logic ran_q = 1'b0, rested_q = 1'b0;

  always_ff @(posedge clk) begin
    {ran_q, rested_q} <= {run_i, !run_i};
    if (ran_q && run_i) begin
      layer_holds_while_walked : assert ($stable({opaque_i, shape_i, scroll_i}));
      layer_walk_stops_when_done : assert (!$past(done_o));
    end
    if (rested_q) idle_layer_walker_is_silent : assert (address_o == '0 && strip_o == '0);
  end
`endif
endmodule
