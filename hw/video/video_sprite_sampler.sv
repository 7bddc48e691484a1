// Turns each slot of a sprite into a word of video RAM, and how to paint it: as a strip, or as one
// texel if the sprite is affine. Every slot takes video_pkg::SPRITE_CLOCKS, and none stalls.
`default_nettype none

module video_sprite_sampler (
    input wire clk,

    // A sprite's slots come on consecutive clocks.
    input wire                                paint_i,  // this is one of them
    input wire regs_pkg::sprite_look_t        look_i,   // the sprite's LOOK
    input wire                         [10:0] x_i,      // its left edge
    input wire                         [ 6:0] row_i,    // its row on this line, before zoom
    input wire                         [ 6:0] slot_i,   // from that edge

    // An affine sprite's other entries.
    input wire                           take_u_i,  // with its first slot
    input wire                           take_v_i,  // with its second
    input wire regs_pkg::sprite_steps_t  steps_i,   // the entry's first word
    input wire regs_pkg::sprite_origin_t origin_i,  // and its second

    output video_pkg::address_t address_o,  // the word to read from video RAM
    output video_pkg::strip_t   strip_o     // how to paint it
);
  localparam int WAIT = video_pkg::SPRITE_CLOCKS - 2;

  typedef struct packed {
    logic valid;
    logic [regs_pkg::SPRITE_LOOK_BITS-1:0] look;
    logic [10:0] x;     // on the screen
    logic [5:0]  u, v;  // in the sprite's picture
  } slot_t;

  // ---- Stage 4: find where the slot paints, and wait for the axes.

  slot_t slot, due;
  logic [WAIT-1:0][$bits(slot)-1:0] waiting_q;

  always_comb begin
    slot.valid = paint_i;
    slot.look = look_i;
    slot.x = x_i + (look_i.affine ? 11'(slot_i) << look_i.zoom : 11'({slot_i[3:0], 3'd0}));
    slot.u = 6'({slot_i[3:0], 3'd0} >> look_i.zoom);
    slot.v = row_i[5:0];
  end

  always_ff @(posedge clk) waiting_q <= {waiting_q[WAIT-2:0], slot};

  logic [7:0] u, u_q, v;

  video_sprite_axis u_across (
      .clk,
      .take_i (take_u_i),
      .steps_i,
      .origin_i,
      .row_i,
      .pixel_o(u)
  );

  video_sprite_axis u_down (
      .clk,
      .take_i (take_v_i),
      .steps_i,
      .origin_i,
      .row_i,
      .pixel_o(v)
  );

  always_ff @(posedge clk) u_q <= u;  // it was taken a clock sooner

  // ---- Stage 5: find the point of the picture, if the texel is inside it, and flip that.

  regs_pkg::sprite_look_t look, look_q;
  logic [10:0] x_q;
  logic [ 5:0] row_q;
  logic [2:0] column_q, pixel_q;
  logic valid_q;

  assign due  = waiting_q[WAIT-1];
  assign look = due.look;
  wire is_inside = u_q[7:3] <= 5'(look.width) && v[7:3] <= 5'(look.height);

  always_ff @(posedge clk) begin
    valid_q <= due.valid && (!look.affine || is_inside);
    if (due.valid) begin : find_point
      logic [5:0] across, down;
      {across, down} = look.affine ? {u_q[5:0], v[5:0]} : {due.u, due.v};
      {look_q, x_q, pixel_q} <= {look, due.x, across[2:0]};
      column_q <= look.flip_x ? look.width - across[5:3] : across[5:3];
      row_q <= look.flip_y ? {look.height - down[5:3], ~down[2:0]} : down;
    end
  end

  // ---- Stage 6: find its word, and say how to paint it.

  // a * b by shifts and adds, since some tools would spend a DSP block on the operator.
  function automatic logic [5:0] times(input logic [2:0] a, input logic [2:0] b);
    times = '0;
    for (int i = 0; i < 3; i++) times = times + (b[i] ? 6'(a) << i : '0);
  endfunction

  always_ff @(posedge clk) begin
    strip_o <= '0;
    if (valid_q) begin : find_word
      // Patterns run down each column in turn, and a column has height + 1 of them.
      logic [5:0] patterns_before;
      patterns_before = times(column_q, look_q.height) + 6'(column_q) + 6'(row_q[5:3]);
      address_o <= {{look_q.bank, look_q.pattern} + 12'(patterns_before), row_q[2:0]};

      strip_o.valid <= 1'b1;
      strip_o.x <= x_q;
      strip_o.width <= look_q.affine ? 2'(look_q.zoom) : 2'd3;
      strip_o.zoom <= 2'(look_q.zoom);
      strip_o.first <= pixel_q;
      strip_o.flip <= look_q.flip_x;
      strip_o.palette <= look_q.palette;
      strip_o.translucent <= look_q.half || look_q.add;
      strip_o.add <= look_q.add;
    end
  end

  wire unused = &look_q;
endmodule
