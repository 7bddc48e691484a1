// Two lines of pixels: one is painted on the system clock while the other is shown on the pixel
// clock. Eight banks let a strip start at any x and still be written in one clock, and each has a
// lane for either plane.
`default_nettype none

module video_line_buffer (
    input wire                    clk,
    input wire                    odd_line_i,  // which line is painted
    input wire video_pkg::banks_t banks_i,     // up to eight pixels of it

    // Eight pixels, the leftmost lowest, follow their address by a clock.
    input wire clk_pix,  // the clock of the three below
    input wire read_i,  // pixels_o holds while this is low
    input wire [7:0] read_addr_i,  // {odd line, x / 8}
    output logic [video_pkg::STRIP*video_pkg::PIXEL_BITS-1:0] pixels_o  // each a pixel_t
);
  localparam int BITS = video_pkg::PIXEL_BITS;

  genvar bank;
  generate
    for (bank = 0; bank < video_pkg::STRIP; bank++) begin : g_bank
      wire [7:0] entry = banks_i.entry[bank*8+:8];

      ram_simple #(
          .WIDTH(BITS),
          .LANES(2),
          .WORDS(256)
      ) u_ram (
          .clk_write   (clk),
          .write_i     ({banks_i.write_over[bank], banks_i.write_under[bank]}),
          .write_addr_i({odd_line_i, banks_i.column[bank*7+:7]}),
          .write_data_i({banks_i.add, entry, banks_i.translucent, entry}),
          .clk_read    (clk_pix),
          .read_i,
          .read_addr_i,
          .read_data_o (pixels_o[bank*BITS+:BITS])
      );
    end
  endgenerate
endmodule
