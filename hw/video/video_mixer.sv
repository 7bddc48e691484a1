// Gives a pixel its colour, in five pixel clocks: looks up both of its planes, blends them, and
// fades the result.
`default_nettype none

module video_mixer (
    input wire        clk,
    input wire        colour_write_i,  // write the palette
    input wire [ 8:0] colour_index_i,  // {page, palette, colour}
    input wire [11:0] colour_i,        // as PALETTE_COLOUR

    input wire clk_pix,  // the clock of all below
    input wire due_i,  // or else the pixel is black
    input wire video_pkg::pixel_t pixel_i,  // from the line buffer
    input wire video_pkg::tint_t tint_i,  // steady while a line's pixels go through
    input wire hidden_i,  // a clock after the pixel: make it black
    output logic [11:0] rgb_o  // five clocks after
);
  // ---- Clock 1: look up the two entries, each in its own copy of the palette.

  wire  [1:0][ 7:0] entries = {pixel_i.over, pixel_i.bare ? 8'd0 : pixel_i.under};
  logic [1:0][11:0] colours;
  logic [1:0] is_backdrop_q, adds_q;
  logic [3:0] shown_q;

  genvar plane;
  generate
    for (plane = 0; plane < 2; plane++) begin : g_plane
      ram_simple #(
          .WIDTH(regs_pkg::PALETTE_COLOUR_BITS),
          .WORDS(regs_pkg::PALETTE_PAGES * regs_pkg::PALETTE_COUNT * regs_pkg::PALETTE_COLOURS)
      ) u_palette (
          .clk_write   (clk),
          .write_i     (colour_write_i),
          .write_addr_i(colour_index_i),
          .write_data_i(colour_i),
          .clk_read    (clk_pix),
          .read_i      (due_i),
          .read_addr_i ({tint_i.page, entries[plane]}),
          .read_data_o (colours[plane])
      );
    end
  endgenerate

  always_ff @(posedge clk_pix) begin
    is_backdrop_q <= tint_i.has_backdrop ? {entries[1] == 0, entries[0] == 0} : '0;
    adds_q <= {adds_q[0], pixel_i.add && pixel_i.over != 0};
    shown_q <= {shown_q[2:1], shown_q[0] && !hidden_i, due_i};
  end

  // ---- Clock 2: put the line's own backdrop in place of colour 0.

  logic [11:0] over_q, under_q;

  always_ff @(posedge clk_pix) begin
    over_q  <= is_backdrop_q[1] ? tint_i.backdrop : colours[1];
    under_q <= is_backdrop_q[0] ? tint_i.backdrop : colours[0];
  end

  // ---- Clock 3: blend. Clocks 4 and 5: fade. Each bit of the amount, from the lowest, chooses the
  // colour or the fade's, and takes the mean of that and the result so far. The last mean rounds.

  function automatic logic [3:0] mean(input logic [3:0] a, input logic [3:0] b, input logic round);
    mean = 4'((5'(a) + 5'(b) + 5'(round)) >> 1);
  endfunction

  genvar channel;
  generate
    for (channel = 0; channel < 3; channel++) begin : g_channel
      wire [4:0] sum = 5'(over_q[channel*4+:4]) + 5'(under_q[channel*4+:4]);
      wire [3:0] to = tint_i.fade_to[channel*4+:4];
      wire [3:0] fade = tint_i.fade;
      logic [3:0] blend_q, level_q, partly_q;

      always_ff @(posedge clk_pix) begin
        blend_q <= tint_i.faded ? to : !adds_q[1] ? sum[4:1] : sum[4] ? 4'd15 : sum[3:0];

        level_q <= blend_q;
        partly_q <= mean(mean(blend_q, fade[0] ? to : blend_q, 1'b0), fade[1] ? to : blend_q, 1'b0);

        rgb_o[channel*4+:4] <= !shown_q[3] ? '0 : mean(
            mean(partly_q, fade[2] ? to : level_q, 1'b0), fade[3] ? to : level_q, 1'b1
        );
      end
    end
  endgenerate
endmodule
