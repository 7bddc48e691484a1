// Two lines of palette entries: one is painted on the system clock while the other is shown on the
// pixel clock. Eight banks let a strip start at any x and still be written in one clock.
`default_nettype none

module video_line_buffer (
    input wire                    clk,
    input wire                    odd_line_i,  // which line is painted
    input wire video_pkg::banks_t banks_i,     // up to eight pixels of it

    // Eight entries, the leftmost lowest, follow their address by a clock.
    input  wire         clk_pix,      // the clock of the three below
    input  wire         read_i,       // entries_o holds while this is low
    input  wire  [ 7:0] read_addr_i,  // {odd line, x / 8}
    output logic [63:0] entries_o     // {palette, colour} for each pixel
);
  genvar bank;
  generate
    for (bank = 0; bank < video_pkg::STRIP; bank++) begin : g_bank
      ram_simple #(
          .WIDTH(8),
          .WORDS(256)
      ) u_ram (
          .clk_write   (clk),
          .write_i     (banks_i.write[bank]),
          .write_addr_i({odd_line_i, banks_i.column[bank*7+:7]}),
          .write_data_i({banks_i.palette, banks_i.colour[bank*4+:4]}),
          .clk_read    (clk_pix),
          .read_i,
          .read_addr_i,
          .read_data_o (entries_o[bank*8+:8])
      );
    end
  endgenerate
endmodule
