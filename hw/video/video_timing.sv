// The raster: sync pulses, which pixel is due, and when the renderer must start each line.
// This is the only module that knows the video mode. It all runs on the pixel clock.
`default_nettype none

module video_timing #(
    parameter int MODE = 0  // 0: 640x480, 1: 1280x1024, 2: 1280x800
) (
    input wire clk_pix,  // the mode's pixel clock
    input wire rst_pix,  // goes to just after the last visible pixel

    // For the monitor. The syncs have the mode's polarity.
    output logic hsync_o,   // pulses once a row
    output logic vsync_o,   // pulses once a picture
    output logic visible_o, // low in blanking

    // The pixel that is due, if this is the picture and not its border.
    output logic       picture_o,   // a pixel is due
    output logic       odd_line_o,  // its half of the line buffer
    output logic [9:0] x_o,         // its place in the line

    // For the system clock. tick_o rises once a line, and the next three are steady around then.
    output logic       tick_o,        // rises LEAD_CLOCKS before the line's first pixel
    output logic       draw_o,        // draw line_o now; otherwise this is blanking
    output logic [8:0] line_o,        // the line after the one that is shown
    output logic [5:0] lines_left_o,  // whole lines from the next tick to the first line
    output logic       ending_o       // high for the last PAD_LINES lines of the picture
);
  function automatic int by_mode(input int vga, input int sxga, input int wxga);
    by_mode = MODE == 0 ? vga : MODE == 1 ? sxga : wxga;
  endfunction

  // VESA DMT. A row is a line of the monitor; a line is one of the console's picture.
  localparam int H_VISIBLE = by_mode(640, 1280, 1280);
  localparam int H_FRONT = by_mode(16, 48, 72);
  localparam int H_SYNC = by_mode(96, 112, 128);
  localparam int H_BACK = by_mode(48, 248, 200);
  localparam int V_VISIBLE = by_mode(480, 1024, 800);
  localparam int V_FRONT = by_mode(10, 1, 3);
  localparam int V_SYNC = by_mode(2, 3, 6);
  localparam int V_BACK = by_mode(33, 38, 22);
  localparam logic H_PULSE = MODE == 1;
  localparam logic V_PULSE = MODE != 0;
  localparam int FASTEST_KHZ = by_mode(25175, 108334, 83500);
  localparam int SYSTEM_KHZ = regs_pkg::FACTS_USUAL_HZ / 1000;  // a faster one only finishes sooner

  localparam int H_TOTAL = H_VISIBLE + H_FRONT + H_SYNC + H_BACK;
  localparam int V_TOTAL = V_VISIBLE + V_FRONT + V_SYNC + V_BACK;
  localparam int SCALE = H_VISIBLE / regs_pkg::VIDEO_WIDTH;
  localparam int SHIFT = $clog2(SCALE);
  localparam int BITS = 10 + SHIFT;
  localparam int LINES = by_mode(regs_pkg::VIDEO_HEIGHT, regs_pkg::VIDEO_HEIGHT, V_VISIBLE / SCALE);
  localparam int FIRST_LINE = (regs_pkg::VIDEO_HEIGHT - LINES) / 2;
  localparam int PICTURE_ROWS = LINES * SCALE;
  localparam int BORDER = (V_VISIBLE - PICTURE_ROWS) / 2;
  localparam int PAD_LINES = 8;

  // A row begins with its sync pulse, and h is 0 at its first visible pixel.
  localparam int H_FIRST = -(H_SYNC + H_BACK);
  localparam int H_LAST = H_VISIBLE + H_FRONT - 1;
  localparam int LEAD = (video_pkg::LEAD_CLOCKS * FASTEST_KHZ + SYSTEM_KHZ - 1) / SYSTEM_KHZ;
  localparam int H_TICK = SCALE * H_TOTAL - LEAD;
  localparam int H_SHOWN = H_VISIBLE + 7;  // the row's last pixel has reached the pins

  // v / SCALE is the line being drawn, which is one ahead of the line being shown.
  localparam int V_FIRST = FIRST_LINE * SCALE;
  localparam int V_LAST = V_FIRST + V_TOTAL - 1;
  localparam int LAST_TICK = FIRST_LINE + V_TOTAL / SCALE - 1;

  // The value of v in a row, counting from the top of the picture.
  function automatic logic [BITS-1:0] row(input int n);
    row = BITS'(V_FIRST + (n + SCALE + V_TOTAL) % V_TOTAL);
  endfunction

  logic [BITS-1:0] h_q, v_q;
  logic h_visible_q, v_visible_q, v_picture_q;

  // With an odd number of rows the last is only half a line, and has no tick.
  wire tick_row = v_q % BITS'(SCALE) == 0 && (V_TOTAL % SCALE == 0 || v_q != BITS'(V_LAST));

  always_ff @(posedge clk_pix) begin
    h_q <= h_q + 1'b1;
    if (h_q == BITS'(-H_BACK - 1)) hsync_o <= !H_PULSE;
    if (h_q == BITS'(-1)) h_visible_q <= 1'b1;
    if (h_q == BITS'(H_TICK - 1)) tick_o <= tick_row;
    if (h_q == BITS'(H_VISIBLE - 1)) h_visible_q <= 1'b0;

    if (h_q == BITS'(H_SHOWN)) begin
      if (v_q == row(PICTURE_ROWS - 1 - PAD_LINES * SCALE)) ending_o <= 1'b1;
      if (v_q == row(PICTURE_ROWS - 1)) ending_o <= 1'b0;
    end

    if (h_q == BITS'(H_LAST)) begin
      h_q <= BITS'(H_FIRST);
      v_q <= v_q == BITS'(V_LAST) ? BITS'(V_FIRST) : v_q + 1'b1;
      hsync_o <= H_PULSE;
      tick_o <= 1'b0;
      if (v_q == row(-SCALE - 1)) draw_o <= 1'b1;
      if (v_q == row(PICTURE_ROWS - SCALE - 1)) draw_o <= 1'b0;
      if (v_q == row(-1)) v_picture_q <= 1'b1;
      if (v_q == row(PICTURE_ROWS - 1)) v_picture_q <= 1'b0;
      if (v_q == row(-BORDER - 1)) v_visible_q <= 1'b1;
      if (v_q == row(V_VISIBLE - BORDER - 1)) v_visible_q <= 1'b0;
      if (v_q == row(V_VISIBLE - BORDER + V_FRONT - 1)) vsync_o <= V_PULSE;
      if (v_q == row(V_VISIBLE - BORDER + V_FRONT + V_SYNC - 1)) vsync_o <= !V_PULSE;
    end

    // Start just after the last visible pixel, so that a vertical sync comes before any picture.
    if (rst_pix) begin
      h_q <= BITS'(H_LAST);
      v_q <= row(V_VISIBLE - BORDER - 1);
      hsync_o <= !H_PULSE;
      vsync_o <= !V_PULSE;
      {h_visible_q, v_visible_q, v_picture_q, tick_o, draw_o, ending_o} <= '0;
    end
  end

  assign visible_o = h_visible_q && v_visible_q;
  assign picture_o = h_visible_q && v_picture_q;
  assign x_o = h_q[SHIFT+:10];
  assign line_o = v_q[SHIFT+:9];
  assign odd_line_o = !line_o[0];
  assign lines_left_o = 6'(LAST_TICK) - line_o[5:0];
endmodule
