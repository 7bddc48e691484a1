// Walks one line of a layer, in 170 clocks, or 650 if it is affine. It fetches the line's entry in
// the layer's table, and then moves a point (u, v) over the map: for each strip a cell on an odd
// step and a pattern on an even one. A bitmap has no cells, and a strip of 4 pixels on every step.
//
//   step       -9  -8  -7   -6  -5  -4   -3      -2  -1      0          1       2
//   asks for   u   v   sky               cell 0      cell 1  pattern 0  cell 2  pattern 1
//   gets                    u   v   sky                      cell 0             cell 1
`default_nettype none

module video_layer_walker (
    input wire clk,

    // Hold the first five until done_o, then drop run_i for at least a clock.
    input wire run_i,  // walk the line
    input wire opaque_i,  // paint colour 0 too
    input wire [8:0] line_i,  // of the screen
    input wire regs_pkg::video_layer_t shape_i,  // the layer's LAYER register
    input wire regs_pkg::video_scroll_t scroll_i,  // and its SCROLL
    input wire late_i,  // in the clock before run_i: first let the sprites' last words be read
    output logic done_o,  // this is the last step

    // The line's SKY is fetched in a step that is to spare.
    input  wire  [6:0] skies_i,  // SCREEN's LINES
    output logic       sky_o,    // word_i is that word

    output video_pkg::address_t address_o,  // the word to read from video RAM
    output video_pkg::strip_t strip_o,  // how to paint it, if it is pixels
    input wire [31:0] word_i  // the word, two clocks after its address
);
  localparam logic [9:0] LATENCY = 3;  // steps from asking for a word to getting it
  localparam logic [9:0] ASK_U = 10'(-9), ASK_V = 10'(-8), ASK_SKY = 10'(-7);
  localparam logic [9:0] LATE_START = ASK_U - 10'(video_pkg::SPRITE_CLOCKS - 2);
  localparam logic [9:0] LAST_STEP = 10'(regs_pkg::VIDEO_WIDTH / 4);
  localparam logic [9:0] LAST_AFFINE_STEP = LAST_STEP + 10'(regs_pkg::VIDEO_AFFINE_SLOTS);
  localparam int FRACTION = 8;  // bits of u and v

  wire plain = shape_i.kind == 2'(regs_pkg::VIDEO_KIND_TILES);
  wire shifted = shape_i.kind == 2'(regs_pkg::VIDEO_KIND_SHIFTED);
  wire affine = shape_i.kind == 2'(regs_pkg::VIDEO_KIND_AFFINE) && shape_i.enable;
  wire bitmap = shape_i.kind == 2'(regs_pkg::VIDEO_KIND_BITMAP);

  regs_pkg::video_bitmap_t picture;
  assign picture = shape_i[regs_pkg::VIDEO_BITMAP_BITS-1:0];

  // ---- Count the steps.

  logic [9:0] step_q;
  logic ask_table_q, get_u_q, get_v_q;
  wire even = !step_q[0];
  wire painting = run_i && step_q[9:8] != 2'b11 && (even || bitmap);

  always_ff @(posedge clk) begin
    step_q <= run_i ? step_q + 1'b1 : late_i ? LATE_START : ASK_U;
    get_u_q <= step_q == ASK_U + LATENCY - 1'b1;
    get_v_q <= get_u_q;
    sky_o <= get_v_q;
    ask_table_q <= !run_i || (ask_table_q && step_q != ASK_SKY);
  end

  assign done_o = step_q == (affine ? LAST_AFFINE_STEP : LAST_STEP);

  // What a word can be. Wave values and cells are 16 bits, so two share a word.
  regs_pkg::video_shift_t shift;
  regs_pkg::video_axis_t axis;
  regs_pkg::video_row_t row;
  regs_pkg::video_tile_t tile;
  logic upper_q;
  wire [15:0] half = upper_q ? word_i[31:16] : word_i[15:0];
  assign {shift, axis, row, tile} = {word_i, word_i, word_i, half};

  // ---- Stage 1: start the point at the scroll plus the line's entry, and move it for each strip.

  logic [12+FRACTION:0] u_q, v_q;
  logic signed [13:0] u_step_q, v_step_q;
  logic [12:0] top_q;
  logic skip_q;
  video_pkg::address_t row_q;  // a bitmap's

  function automatic logic [12+FRACTION:0] moved(
      input logic start, input logic [12:0] scroll, input logic [12:0] shifted_by,
      input logic [12+FRACTION:0] point, input logic signed [13:0] step);
    logic [12+FRACTION:0] entry;
    entry = affine ? {axis.start, 4'd0} : {shifted_by, 8'd0};
    moved = (start ? {scroll, 8'd0} : point) + (start ? entry : (13 + FRACTION)'(step));
  endfunction

  always_ff @(posedge clk)
    if (run_i) begin
      top_q <= scroll_i.y + (affine ? '0 : 13'(line_i));
      if (get_u_q || (bitmap ? painting : even))
        u_q <= moved(get_u_q, scroll_i.x, plain && !shape_i.wave ? '0 : half[12:0], u_q, u_step_q);
      if (get_v_q || even) v_q <= moved(get_v_q, top_q, shifted ? shift.y : '0, v_q, v_step_q);

      if (get_u_q) begin
        u_step_q <= affine ? axis.step : (bitmap ? 14'd4 : 14'd8) << FRACTION;
        skip_q <= !shape_i.enable || (!plain && shift.skip);
        row_q <= row.address;
      end
      if (get_v_q) v_step_q <= affine ? axis.step : '0;
    end

  wire [12:0] u = u_q[FRACTION+:13], v = v_q[FRACTION+:13];

  // ---- Stage 2: find the point's cell, and its place in the tile, which waits here for the cell.

  typedef struct packed {logic [3:0] x, y;} spot_t;  // in the tile's pixels

  logic [9:0] column_q, rank_q;  // of the map, if that had no edge
  spot_t spot_q, due_q;
  logic outside_q;

  always_ff @(posedge clk)
    if (run_i && even) begin : find_cell
      logic [1:0] side;
      side = 2'(shape_i.zoom) + 2'(shape_i.big);
      column_q <= u[12:3] >> side;
      rank_q <= v[12:3] >> side;
      spot_q <= {4'(u >> shape_i.zoom), 4'(v >> shape_i.zoom)};

      due_q <= spot_q;
      upper_q <= ask_table_q ? plain && line_i[0] : column_q[0];
      outside_q <= column_q[9:5] >> shape_i.width != 0 || rank_q[9:4] >> shape_i.height != 0;
    end

  // line % height * width + column % width
  function automatic logic [14:0] cell_at(input logic [6:0] line, input logic [7:0] column);
    logic [6:0] wrapped;
    wrapped = line & 7'd127 >> (2'd3 - shape_i.height);
    case (shape_i.width)
      2'd0: cell_at = 15'({wrapped, column[4:0]});
      2'd1: cell_at = 15'({wrapped, column[5:0]});
      2'd2: cell_at = 15'({wrapped, column[6:0]});
      default: cell_at = {wrapped, column};
    endcase
  endfunction

  // A bitmap has only a place in its row, in nibbles.
  wire [ 1:0] bitmap_zoom = picture.zoom[1] ? 2'd2 : picture.zoom;
  wire [13:0] nibble = {u[12:2], 3'd0} >> (bitmap_zoom + 2'(!picture.deep));

  // ---- Stage 3: the cell has come. Find the point's word of the tile, and say how to paint it.

  // A big tile is a left column of 16 words and then a right one; a small tile is 8 words.
  function automatic logic [4:0] word_in_tile(input logic flip_x, input logic flip_y);
    logic column;
    logic [3:0] y;
    column = flip_x ? !due_q.x[3] : due_q.x[3];
    y = flip_y ? 4'd15 - due_q.y : due_q.y;
    word_in_tile = shape_i.big ? {column, y} : 5'(y[2:0]);
  endfunction

  always_ff @(posedge clk) begin
    strip_o.valid <= painting;
    strip_o.empty <= painting && (skip_q || (outside_q && shape_i.clip && !bitmap));
    if (run_i) begin : describe
      // Unless it is affine, the first strip starts some pixels off the screen.
      logic [2:0] early;
      early = affine ? '0 : {u[2] && !bitmap, u[1:0]};
      strip_o.x <= (affine ? 11'(step_q) : 11'({step_q, 2'd0})) - 11'(early);
      strip_o.width <= affine ? 2'd1 : bitmap ? 2'd2 : 2'd3;
      strip_o.zoom <= affine ? 2'd1 : bitmap ? bitmap_zoom : 2'(shape_i.zoom);
      if (affine) strip_o.first <= due_q.x[2:0];
      else strip_o.first <= bitmap ? nibble[2:0] : {due_q.x[2] && shape_i.zoom, 2'd0};
      strip_o.flip <= tile.flip_x && !bitmap;
      strip_o.deep <= picture.deep && bitmap;
      strip_o.palette <= bitmap ? picture.palette : tile.palette;
      strip_o.translucent <= shape_i.half || shape_i.add;
      strip_o.add <= shape_i.add;
      strip_o.opaque <= opaque_i;
    end
  end

  // ---- The stages take turns at video RAM, and share one adder. Addresses count words: 8 to a
  // pattern, and 256 to the 1,024 bytes in which MAP and LINES are given.

  always_ff @(posedge clk)
    if (run_i) begin : ask
      video_pkg::address_t base, offset;
      if (ask_table_q) begin
        logic for_sky;
        for_sky = step_q[1:0] == ASK_SKY[1:0];
        base = {for_sky ? skies_i : shape_i.lines, 8'd0};
        if (plain && !for_sky) offset = 15'(line_i) >> 1;
        else if (affine && !for_sky) offset = 15'({line_i, step_q[0] == ASK_V[0]});
        else offset = 15'(line_i);
      end else if (bitmap) begin
        base   = row_q;
        offset = 15'(nibble[13:3]);
      end else if (even) begin
        base   = {shape_i.bank, tile.pattern, 3'd0};
        offset = 15'(word_in_tile(tile.flip_x, tile.flip_y));
      end else begin
        base   = {shape_i.map, 8'd0};
        offset = cell_at(rank_q[6:0], column_q[7:0]) >> 1;
      end
      address_o <= base + offset;
    end

  wire unused = &{scroll_i, picture, shift, axis, row};

`ifdef ASSERTIONS
  logic ran_q = 1'b0, rested_q = 1'b0;

  always_ff @(posedge clk) begin
    {ran_q, rested_q} <= {run_i, !run_i};
    if (ran_q && run_i) begin
      layer_holds_while_walked : assert ($stable({opaque_i, shape_i, scroll_i}));
      layer_walk_stops_when_done : assert (!$past(done_o));
    end
    if (rested_q) idle_layer_walker_is_silent : assert (!strip_o.valid);
  end
`endif
endmodule
