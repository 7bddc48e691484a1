// One coordinate of an affine sprite's texels: START + row x DOWN, and then ACROSS more on every
// clock. It multiplies a bit a clock, while the sprite before is still being painted.
`default_nettype none

module video_sprite_axis (
    input wire clk,

    input wire take_i,  // the next three; at most once in 8 clocks
    input wire regs_pkg::sprite_steps_t steps_i,  // the entry's first word
    input wire regs_pkg::sprite_origin_t origin_i,  // and its second
    input wire [6:0] row_i,  // of the sprite's box

    output logic [7:0] pixel_o  // of the row's first texel 9 clocks after take_i, and so on
);
  localparam int ROW_BITS = 7;

  // ---- Multiply, from the row's top bit down. START is shifted up into its place meanwhile.

  regs_pkg::sprite_steps_t steps_q;
  logic [15+ROW_BITS:0] sum_q;
  logic [ROW_BITS-1:0] row_q;
  logic [ROW_BITS:0] age_q;  // bit n is set n + 1 clocks after take_i
  wire ready = age_q[ROW_BITS];

  always_ff @(posedge clk) begin
    age_q <= {age_q[ROW_BITS-1:0], take_i};
    row_q <= row_q << 1;
    sum_q <= (sum_q << 1) + {row_q[ROW_BITS-1] ? steps_q.down : 16'd0, ROW_BITS'(0)};
    if (take_i) {steps_q, sum_q, row_q} <= {steps_i, ROW_BITS'(0), origin_i.start, row_i};
  end

  // ---- Step.

  logic [15:0] at_q, across_q;

  always_ff @(posedge clk) begin
    at_q <= at_q + across_q;
    if (ready) {at_q, across_q} <= {sum_q[ROW_BITS+:16], steps_q.across};
  end

  assign pixel_o = at_q[15:8];
endmodule
