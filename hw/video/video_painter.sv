// Takes a word of video RAM every clock and paints it as a strip of 1 to 8 pixels: flipped, zoomed,
// clipped and turned to meet the line buffer's banks. It never stalls.
`default_nettype none

module video_painter (
    input wire clk,

    input wire video_pkg::strip_t strip_i,  // in the clock when video RAM has its address
    input wire [31:0] vram_data_i,  // a clock after the address
    output logic [31:0] word_o,  // two clocks after the address
    output video_pkg::banks_t banks_o  // three clocks after
);
  localparam int STRIP = video_pkg::STRIP;

  video_pkg::strip_t read_q, fetched_q;

  // ---- Stage 1: while the word is read, find which of its nibbles each bank will get.

  logic [STRIP-1:0] in_strip_q;
  logic [STRIP-1:0][2:0] nibble_q;

  always_ff @(posedge clk) begin
    read_q <= strip_i;
    fetched_q <= read_q;

    // Video RAM answers late in the clock, so its word goes straight into a register.
    word_o <= read_q.empty ? '0 : vram_data_i;

    if (read_q.valid)
      for (int bank = 0; bank < STRIP; bank++) begin : find_nibble
        logic [2:0] pixel;  // from the strip's left
        pixel = 3'(bank) - read_q.x[2:0];
        in_strip_q[bank] <= pixel >> read_q.width == 0;
        pixel = read_q.deep ? {pixel[1:0] >> read_q.zoom, 1'b0} : pixel >> read_q.zoom;
        nibble_q[bank] <= (read_q.first | pixel) ^ {3{read_q.flip}};
      end
  end

  // ---- Stage 2: share the word out. The banks to the left of the strip's first pixel hold its
  // tail, one column on. Columns from 128 up are off the screen, to the right or (being negative)
  // to the left; 80 to 127 are never shown.

  function automatic video_pkg::banks_t paint(input logic [31:0] word);
    video_pkg::banks_t banks;
    logic [7:0] head, tail, column;
    logic [3:0] low, high;
    logic shows, writes;
    head = fetched_q.x[10:3];
    tail = head + 1'b1;
    for (int bank = 0; bank < STRIP; bank++) begin
      // A word has only four deep pixels, so two banks can share the choice of a high nibble.
      low = word[{nibble_q[bank], 2'd0}+:4];
      high = fetched_q.deep ? word[{nibble_q[bank%4][2:1], 3'd4}+:4] : fetched_q.palette;
      shows = low != 0 || (fetched_q.deep && high != 0);
      column = 4'(bank) < {1'b0, fetched_q.x[2:0]} ? tail : head;

      writes = in_strip_q[bank] && !column[7] && (shows || fetched_q.opaque);
      banks.write_over[bank] = writes;
      banks.write_under[bank] = writes && (fetched_q.opaque || !fetched_q.translucent);
      banks.column[bank*7+:7] = column[6:0];
      banks.entry[bank*8+:8] = {shows ? high : 4'd0, low};
    end
    banks.translucent = fetched_q.translucent;
    banks.add = fetched_q.add;
    paint = banks;
  endfunction

  always_ff @(posedge clk)
    if (fetched_q.valid) banks_o <= paint(word_o);
    else {banks_o.write_over, banks_o.write_under} <= '0;

  wire unused = &fetched_q;
endmodule
