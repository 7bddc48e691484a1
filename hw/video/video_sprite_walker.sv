// Holds the two sprite lists, and walks the shown one for each line. A slot is a clock: it paints
// a strip or a texel, or passes over an entry that is not on the line. Stages 1 to 3 each hold a
// sprite, and all move on together when stage 3 has spent its sprite's slots. An affine sprite's
// other two entries go by in its first two slots, so they cost it nothing.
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
    input  wire                                  start_i,    // go back to the first sprite
    input  wire                                  run_i,      // spend slots
    input  wire                                  behind_i,   // stop at the split
    input  wire                           [ 8:0] line_i,     // of the screen
    input  wire regs_pkg::video_sprites_t        sprites_i,  // the SPRITES register
    input  wire                           [10:0] slots_i,    // that the layers have left
    output logic                                 done_o,     // no slot is spent in this clock
    output logic                                 overflow_o, // because the next sprite does not fit

    // These follow a slot by video_pkg::SPRITE_CLOCKS.
    output video_pkg::address_t address_o,  // the word to read from video RAM
    output video_pkg::strip_t   strip_o     // how to paint it
);
  logic advance;  // every stage moves on to the next sprite
  logic pass_u, pass_v;  // only stage 1 does

  // ---- Stage 1: read the list. A RAM's word is as wide as any entry needs.

  logic [9:0] index_q;
  logic [31:0] first_word;
  regs_pkg::sprite_place_t place;
  regs_pkg::sprite_look_t look;
  wire read = advance || pass_u || pass_v;
  assign place = first_word[regs_pkg::SPRITE_PLACE_BITS-1:0];

  ram_simple #(
      .WIDTH(regs_pkg::SPRITE_STEPS_BITS),
      .WORDS(2 * regs_pkg::SPRITE_COUNT)
  ) u_places (
      .clk_write   (clk),
      .write_i     (write_place_i),
      .write_addr_i({!shown_list_i, write_index_i}),
      .write_data_i,
      .clk_read    (clk),
      .read_i      (read),
      .read_addr_i ({shown_list_i, index_q[8:0]}),
      .read_data_o (first_word)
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
      .read_i      (read),
      .read_addr_i ({shown_list_i, index_q[8:0]}),
      .read_data_o (look)
  );

  // These follow each sprite down the pipeline: bit 0 is stage 2's, and bit 1 is stage 3's.
  logic [1:0] filled_q, past_end_q, past_split_q;
  wire past_the_list = index_q[$clog2(regs_pkg::SPRITE_COUNT)];

  always_ff @(posedge clk) begin
    if (read) begin
      index_q <= index_q + 1'b1;
      if (index_q == sprites_i.count || past_the_list) past_end_q[0] <= 1'b1;
      if (index_q == sprites_i.split) past_split_q[0] <= 1'b1;
    end
    if (advance) begin
      filled_q <= {filled_q[0], 1'b1};
      past_end_q[1] <= past_end_q[0];
      past_split_q[1] <= past_split_q[0];
    end
    if (start_i) {index_q, filled_q, past_end_q[0], past_split_q[0]} <= '0;
  end

  // ---- Stage 2: find the sprite's row on this line, and what it costs.

  regs_pkg::sprite_look_t look_q;
  logic [10:0] x_q;
  logic [6:0] row_q;
  logic [6:0] last_q;  // of its slots, counting from 0
  logic on_line_q;

  always_ff @(posedge clk)
    if (advance) begin : find_row
      logic [10:0] row;  // above the sprite, it wraps to far more than any height
      logic on_line;
      row = (11'(line_i) - place.y) >> look.zoom;
      on_line = row[10:3] <= (look.affine ? 8'(place.box_height) : 8'(look.height));

      look_q <= look;
      x_q <= place.x;
      row_q <= row[6:0];
      on_line_q <= on_line;
      if (!on_line) last_q <= look.affine ? 7'(regs_pkg::SPRITE_AFFINE_ENTRIES - 1) : '0;
      else if (look.affine) last_q <= {place.box_width, 3'd7};
      else last_q <= look.zoom ? 7'({look.width, 1'b1}) : 7'(look.width);
    end

  // ---- Stage 3: spend the sprite's slots, one a clock, if the line has enough for all of them.

  logic [10:0] slots_q;  // that are left
  logic [6:0] slot_q;  // of this sprite's, from its left edge

  wire too_wide = slot_q == 0 && slots_q <= 11'(last_q);
  assign done_o = past_end_q[1] || too_wide || (behind_i && past_split_q[1]);
  assign overflow_o = run_i && too_wide && !past_end_q[1];

  wire spend = run_i && !done_o;
  assign advance = !filled_q[1] || (spend && slot_q == last_q);
  assign pass_u  = spend && look_q.affine && slot_q == 0;

  always_ff @(posedge clk) begin
    pass_v <= pass_u && !start_i;
    if (spend) {slot_q, slots_q} <= {slot_q + 1'b1, slots_q - 1'b1};
    if (advance) slot_q <= '0;
    if (!filled_q[1]) slots_q <= slots_i;
  end

  // ---- The rest of the way, which is the same for every slot.

  video_sprite_sampler u_sampler (
      .clk,
      .paint_i (spend && on_line_q),
      .look_i  (look_q),
      .x_i     (x_q),
      .row_i   (row_q),
      .slot_i  (slot_q),
      .take_u_i(pass_u && on_line_q),
      .take_v_i(pass_v && on_line_q),
      .steps_i (first_word),
      .origin_i(look[regs_pkg::SPRITE_ORIGIN_BITS-1:0]),
      .address_o,
      .strip_o
  );

  wire unused = &{place, sprites_i};

`ifdef ASSERTIONS
  logic started_q = 1'b0;
  wire [6:0] to_go = last_q - slot_q;

  always_ff @(posedge clk) begin
    if (start_i) started_q <= 1'b1;
    if (started_q) begin
      sprite_stages_fill_before_running : assert (run_i ? filled_q == 2'b11 : filled_q != 2'b10);
      if (filled_q[1] && slot_q != 0)
        slots_are_never_overspent : assert (slot_q <= last_q && slots_q > 11'(to_go));
    end
  end
`endif
endmodule
