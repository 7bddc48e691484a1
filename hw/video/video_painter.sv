// Takes a word of video RAM every clock and paints it as a strip of 8 pixels: flipped, zoomed,
// clipped and turned to meet the line buffer's banks. It never stalls.
`default_nettype none

module video_painter (
    input wire clk,

    input wire video_pkg::strip_t strip_i,  // in the clock when video RAM has its address
    input wire [31:0] vram_data_i,  // a clock after the address
    output logic [31:0] word_o,  // two clocks after the address
    output video_pkg::banks_t banks_o  // three clocks after
);
  video_pkg::strip_t read_q, fetched_q;

  // The banks to the left of the strip's first pixel hold its tail, one column on. Columns from
  // 128 up are off the screen, to the right or (being negative) to the left; 80 to 127 are never
  // shown.
  function automatic video_pkg::banks_t paint(input logic [31:0] word);
    video_pkg::banks_t banks;
    logic [7:0] head, tail, column;
    logic [2:0] pixel, source;
    logic [3:0] colour;
    head = fetched_q.x[10:3];
    tail = head + 1'b1;
    for (int bank = 0; bank < video_pkg::STRIP; bank++) begin
      pixel = 3'(bank) - fetched_q.x[2:0];
      source = (fetched_q.zoom ? {fetched_q.half, pixel[2:1]} : pixel) ^ {3{fetched_q.flip}};
      colour = word[{source, 2'd0}+:4];
      column = 4'(bank) < {1'b0, fetched_q.x[2:0]} ? tail : head;
      banks.write[bank] = !column[7] && (colour != 0 || fetched_q.opaque);
      banks.column[bank*7+:7] = column[6:0];
      banks.colour[bank*4+:4] = colour;
    end
    banks.palette = fetched_q.palette;
    paint = banks;
  endfunction

  always_ff @(posedge clk) begin
    read_q <= strip_i;

    // Video RAM answers late in the clock, so its word goes straight into a register.
    word_o <= read_q.empty ? '0 : vram_data_i;
    fetched_q <= read_q;

    if (fetched_q.valid) banks_o <= paint(word_o);
    else banks_o.write <= '0;
  end

  wire unused = fetched_q.empty;
endmodule
