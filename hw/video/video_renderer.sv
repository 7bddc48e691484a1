// Draws a line, back to front: a layer, the sprites below the split, a layer, the other sprites.
// It takes at most video_pkg::DRAW_CLOCKS from start_i to the line buffer's last write.
`default_nettype none

module video_renderer (
    input wire clk,
    input wire rst,  // gives up the line

    // What to draw, steady from the clock after start_i until the line is done.
    input  wire                                 start_i,         // a pulse
    input  wire                                 hidden_i,        // draw nothing; read once
    input  wire                           [8:0] line_i,          // of the screen
    input  wire                                 list_i,          // which sprite list
    input  wire regs_pkg::video_sprites_t       sprites_i,       // SPRITES
    input  wire regs_pkg::video_screen_t        screen_i,        // SCREEN
    input  wire regs_pkg::video_layer_t         back_shape_i,    // layer 0's LAYER
    input  wire regs_pkg::video_layer_t         front_shape_i,   // layer 1's
    input  wire regs_pkg::video_scroll_t        back_scroll_i,   // layer 0's SCROLL
    input  wire regs_pkg::video_scroll_t        front_scroll_i,  // layer 1's
    output logic                                overflow_o,      // a pulse: a sprite was left out

    // Writes to the sprite list.
    input wire        write_place_i,  // write a sprite's PLACE
    input wire        write_look_i,   // write its LOOK
    input wire [ 8:0] write_index_i,  // which sprite
    input wire [31:0] write_data_i,   // the register's value

    output video_pkg::address_t        vram_addr_o,  // in words
    input  wire                 [31:0] vram_data_i,  // follows the address by one clock

    output video_pkg::banks_t banks_o,  // to the line buffer
    output video_pkg::tint_t  tint_o    // changes once, in a line's first 10 clocks
);
  // Bit 2 is set while drawing, bit 1 in front, and bit 0 on sprites.
  typedef enum logic [2:0] {
    BACK_LAYER    = 3'b100,
    BACK_SPRITES  = 3'b101,
    FRONT_LAYER   = 3'b110,
    FRONT_SPRITES = 3'b111,
    IDLE          = 3'b000,
    START         = 3'b001
  } phase_t;
  phase_t phase_q;

  wire on_layer = phase_q == BACK_LAYER || phase_q == FRONT_LAYER;
  wire on_sprites = phase_q == BACK_SPRITES || phase_q == FRONT_SPRITES;
  wire in_front = phase_q[1];
  logic layer_done, sprites_done;

  // The back layer is walked even when it is off, to wipe the line.
  always_ff @(posedge clk) begin
    case (phase_q)
      START: phase_q <= hidden_i ? IDLE : BACK_LAYER;
      BACK_LAYER: if (layer_done) phase_q <= BACK_SPRITES;
      BACK_SPRITES: if (sprites_done) phase_q <= front_shape_i.enable ? FRONT_LAYER : FRONT_SPRITES;
      FRONT_LAYER: if (layer_done) phase_q <= FRONT_SPRITES;
      FRONT_SPRITES: if (sprites_done) phase_q <= IDLE;
      default: ;
    endcase
    if (start_i) phase_q <= START;
    if (rst) phase_q <= IDLE;
  end

  regs_pkg::video_layer_t  shape_q;
  regs_pkg::video_scroll_t scroll_q;

  always_ff @(posedge clk) begin
    if (phase_q == START || phase_q == BACK_SPRITES) begin
      shape_q  <= on_sprites ? front_shape_i : back_shape_i;
      scroll_q <= on_sprites ? front_scroll_i : back_scroll_i;
    end
  end

  video_pkg::address_t layer_address, sprite_address;
  video_pkg::strip_t layer_strip, sprite_strip;
  logic [31:0] word;
  logic has_sky;

  video_layer_walker u_layer (
      .clk,
      .run_i   (on_layer),
      .opaque_i(!in_front),
      .line_i,
      .shape_i(shape_q),
      .scroll_i(scroll_q),
      .late_i(on_sprites),
      .done_o  (layer_done),
      .skies_i(screen_i.lines),
      .sky_o(has_sky),
      .address_o(layer_address),
      .strip_o (layer_strip),
      .word_i  (word)
  );

  function automatic logic is_affine(input logic enable, input logic [1:0] kind);
    is_affine = enable && kind == 2'(regs_pkg::VIDEO_KIND_AFFINE);
  endfunction

  localparam logic [10:0] ALL = 11'(regs_pkg::VIDEO_SLOTS);
  localparam logic [10:0] LAYER = 11'(regs_pkg::VIDEO_AFFINE_SLOTS);
  wire back_affine = is_affine(back_shape_i.enable, back_shape_i.kind);
  wire front_affine = is_affine(front_shape_i.enable, front_shape_i.kind);
  wire [10:0] slots = back_affine != front_affine ? ALL - LAYER :
      back_affine ? ALL - LAYER - LAYER : ALL;

  video_sprite_walker u_sprites (
      .clk,
      .shown_list_i(list_i),
      .write_place_i,
      .write_look_i,
      .write_index_i,
      .write_data_i,
      .start_i,
      .run_i(on_sprites),
      .behind_i(!in_front),
      .line_i,
      .sprites_i,
      .slots_i(slots),
      .done_o(sprites_done),
      .overflow_o,
      .address_o(sprite_address),
      .strip_o(sprite_strip)
  );

  assign vram_addr_o = sprite_strip.valid ? sprite_address : layer_address;

  video_painter u_painter (
      .clk,
      .strip_i(sprite_strip.valid ? sprite_strip : layer_strip),
      .word_o (word),
      .vram_data_i,
      .banks_o
  );

  regs_pkg::video_sky_t sky;
  assign sky = screen_i.sky ? word[regs_pkg::VIDEO_SKY_BITS-1:0] : '0;

  always_ff @(posedge clk)
    if (has_sky && !in_front) begin : find_tint
      logic [5:0] fade;
      fade = 6'(screen_i.fade) + 6'(sky.fade);
      tint_o.page <= screen_i.page != sky.other_page;
      tint_o.has_backdrop <= screen_i.sky;
      tint_o.backdrop <= sky.backdrop;
      tint_o.fade_to <= screen_i.fade_to;
      tint_o.faded <= fade >= 6'(regs_pkg::VIDEO_FADE_FULL);
      tint_o.fade <= fade[3:0];
    end

`ifdef ASSERTIONS
`ifndef FORMAL  // these need the real ratio of the two clocks, and a proof has one clock
  always_ff @(posedge clk)
    if (!rst) begin
      if (on_layer) walkers_take_turns : assert (!(layer_strip.valid && sprite_strip.valid));
      if (start_i) a_line_is_done_before_the_next : assert (phase_q == IDLE);
      if (on_layer || on_sprites)
        line_holds_while_drawn : assert ($stable({line_i, list_i, sprites_i}));
    end
`endif
`endif
endmodule
