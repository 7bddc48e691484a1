// Holds the two sprite lists, and walks the shown one for each line. A slot is a clock: it paints
// a strip, or passes over a sprite that is not on the line. Stages 1 to 3 each hold a sprite, and
// all move on together when stage 3 has spent its sprite's slots.
`default_nettype none

module video_sprite_walker (
    input wire clk,

    // The CPU writes the list that is not shown.
    input wire        shown_list_i,   // which of the two is walked
    input wire        write_place_i,  // write a sprite's PLACE
    input wire        write_look_i,   // write its LOOK
    input wire [ 8:0] write_index_i,  // which sprite
    input wire [31:0] write_data_i,   // the register's value

    // Pulse start_i, wait two clocks, then hold run_i until done_o: once with behind_i, and once
    // without.
    input  wire                                 start_i,    // go back to the first sprite
    input  wire                                 run_i,      // spend slots
    input  wire                                 behind_i,   // stop at the split
    input  wire                           [8:0] line_i,     // of the screen
    input  wire regs_pkg::video_sprites_t       sprites_i,  // the SPRITES register
    output logic                                done_o,     // no slot is spent in this clock
    output logic                                overflow_o, // because the next sprite does not fit

    // Both are all zeros after a clock in which no strip was due.
    output video_pkg::address_t address_o,  // the word to read from video RAM
    output video_pkg::strip_t   strip_o     // how to paint it
);
  logic advance;  // every stage moves on to the next sprite

  // ---- Stage 1: read the list.

  logic [9:0] index_q;
  logic [10:0] x, y;
  regs_pkg::sprite_look_t  look;
  regs_pkg::sprite_place_t place_written;
  assign place_written = write_data_i[regs_pkg::SPRITE_PLACE_BITS-1:0];

  ram_simple #(
      .WIDTH(regs_pkg::SPRITE_PLACE_X_BITS + regs_pkg::SPRITE_PLACE_Y_BITS),
      .WORDS(2 * regs_pkg::SPRITE_COUNT)
  ) u_places (
      .clk_write   (clk),
      .write_i     (write_place_i),
      .write_addr_i({!shown_list_i, write_index_i}),
      .write_data_i({place_written.y, place_written.x}),
      .clk_read    (clk),
      .read_i      (advance),
      .read_addr_i ({shown_list_i, index_q[8:0]}),
      .read_data_o ({y, x})
  );

  ram_simple #(
      .WIDTH(regs_pkg::SPRITE_LOOK_BITS),
      .WORDS(2 * regs_pkg::SPRITE_COUNT)
  ) u_looks (
      .clk_write   (clk),
      .write_i     (write_look_i),
      .write_addr_i({!shown_list_i, write_index_i}),
      .write_data_i(write_data_i[regs_pkg::SPRITE_LOOK_BITS-1:0]),
      .clk_read    (clk),
      .read_i      (advance),
      .read_addr_i ({shown_list_i, index_q[8:0]}),
      .read_data_o (look)
  );

  // These follow each sprite down the pipeline: bit 0 is stage 2's, and bit 1 is stage 3's.
  logic [1:0] filled_q, at_end_q, at_split_q;
  wire past_the_list = index_q[$clog2(regs_pkg::SPRITE_COUNT)];

  always_ff @(posedge clk) begin
    if (advance) begin
      index_q <= index_q + 1'b1;
      filled_q <= {filled_q[0], 1'b1};
      at_end_q <= {at_end_q[0], index_q == sprites_i.count || past_the_list};
      at_split_q <= {at_split_q[0], index_q == sprites_i.split};
    end
    if (start_i) begin
      index_q  <= '0;
      filled_q <= '0;
    end
  end

  // ---- Stage 2: find the sprite's row on this line, and what it costs.

  regs_pkg::sprite_look_t look_q;
  logic [10:0] x_q;
  logic [5:0] row_q;
  logic [4:0] cost_q;  // in slots
  logic on_line_q;

  always_ff @(posedge clk)
    if (advance) begin : find_row
      logic [10:0] row;  // above the sprite, it wraps to far more than any height
      logic [5:0] last_row;
      logic on_line;
      row = (11'(line_i) - y) >> look.zoom;
      last_row = {look.height, 3'd7};
      on_line = row <= 11'(last_row);

      look_q <= look;
      x_q <= x;
      row_q <= look.flip_y ? last_row - row[5:0] : row[5:0];
      on_line_q <= on_line;
      cost_q <= on_line ? (5'(look.width) + 5'd1) << look.zoom : 5'd1;
    end

  // ---- Stage 3: spend the sprite's slots, one a clock, if the line has enough for all of them.

  logic [10:0] slots_q;  // that the sprites before this one have left
  logic [3:0] strip_q;  // from the sprite's left edge

  wire signed [11:0] slots_after = 12'(slots_q) - 12'(cost_q);
  wire too_wide = slots_after < 0;
  assign done_o = at_end_q[1] || too_wide || (behind_i && at_split_q[1]);
  assign overflow_o = run_i && too_wide && !at_end_q[1];

  wire spend = run_i && !done_o;
  wire [4:0] spent = 5'(strip_q) + 5'd1;  // by the end of this clock
  assign advance = !filled_q[1] || (spend && spent == cost_q);

  always_ff @(posedge clk)
    if (advance) begin
      strip_q <= '0;
      slots_q <= filled_q[1] ? slots_after[10:0] : 11'(regs_pkg::VIDEO_SLOTS);
    end else if (spend) strip_q <= spent[3:0];

  // ---- Stage 4: find the strip's word, and say how to paint it.

  // a * b by shifts and adds, since some tools would spend a DSP block on the operator.
  function automatic logic [5:0] times(input logic [2:0] a, input logic [2:0] b);
    times = '0;
    for (int i = 0; i < 3; i++) times = times + (b[i] ? 6'(a) << i : '0);
  endfunction

  always_ff @(posedge clk) begin
    address_o <= '0;
    strip_o   <= '0;
    if (spend && on_line_q) begin : find_word
      // Patterns run down each column in turn, and a column has height + 1 of them.
      logic [2:0] column;
      logic [5:0] patterns_before;
      column = 3'(strip_q >> look_q.zoom);
      if (look_q.flip_x) column = look_q.width - column;
      patterns_before = times(column, look_q.height) + 6'(column) + 6'(row_q[5:3]);
      address_o <= {look_q.pattern + 10'(patterns_before), row_q[2:0]};

      strip_o.valid <= 1'b1;
      strip_o.x <= x_q + 11'({strip_q, 3'd0});
      strip_o.palette <= look_q.palette;
      strip_o.flip <= look_q.flip_x;
      strip_o.zoom <= look_q.zoom;
      strip_o.half <= strip_q[0];
    end
  end

  wire unused = &{write_data_i, place_written, look_q, sprites_i};

`ifdef ASSERTIONS
  logic started_q = 1'b0, rested_q = 1'b0;

  always_ff @(posedge clk) begin
    if (start_i) started_q <= 1'b1;
    rested_q <= !run_i;
    if (started_q) begin
      sprite_stages_fill_before_running : assert (run_i ? filled_q == 2'b11 : filled_q != 2'b10);
      if (filled_q[1]) slots_are_never_overspent : assert (slots_q <= 11'(regs_pkg::VIDEO_SLOTS));
    end
    if (rested_q) idle_sprite_walker_is_silent : assert (address_o == '0 && strip_o == '0);
  end
`endif
endmodule
