// Proves, for one mode and whatever is on the bus, that the pins keep VESA's timing, that the
// colour is black in blanking, and that each line is started in time for its first pixel.
// The two clocks are one here: nothing asserted depends on the system clock's side.
`default_nettype none

module sync_proof (
    input wire                           clk,
    input wire                           rst,
    input wire bus_pkg::request_t        bus,
    input wire                    [31:0] vram_data
);
  localparam int MODE = `MODE;
  localparam int WIDTH = MODE == 0 ? 640 : 1280;
  localparam int HEIGHT = MODE == 0 ? 480 : MODE == 1 ? 1024 : 800;
  localparam int KHZ = MODE == 0 ? 25175 : MODE == 1 ? 108334 : 83500;

  // Columns count from the horizontal pulse, and rows from the last visible one.
  localparam int H_SYNC_END = MODE == 0 ? 96 : MODE == 1 ? 112 : 128;
  localparam int LEFT = MODE == 0 ? 144 : MODE == 1 ? 360 : 328;
  localparam int COLUMNS = MODE == 0 ? 800 : MODE == 1 ? 1688 : 1680;
  localparam int V_SYNC_START = MODE == 0 ? 11 : MODE == 1 ? 2 : 4;
  localparam int V_SYNC_END = MODE == 0 ? 13 : MODE == 1 ? 5 : 10;
  localparam int ROWS = MODE == 0 ? 525 : MODE == 1 ? 1066 : 831;
  localparam int TOP = ROWS - HEIGHT + 1;

  localparam int SCALE = WIDTH / 640;
  localparam int FIRST_LINE = MODE == 2 ? 40 : 0;
  localparam int PICTURE_TOP = TOP + (MODE == 1 ? 32 : 0);
  localparam int PICTURE_END = PICTURE_TOP + (480 - 2 * FIRST_LINE) * SCALE;
  localparam int SYSTEM_KHZ = regs_pkg::SYSTEM_CLOCK_HZ / 1000;
  localparam int LEAD = (video_pkg::LEAD_CLOCKS * KHZ + SYSTEM_KHZ - 1) / SYSTEM_KHZ;

  logic [11:0] rgb;
  logic hsync, vsync, visible;
  video #(
      .MODE(MODE)
  ) dut (
      .clk,
      .clk_pix(clk),
      .rst,
      .cpu_rst_i(rst),
      .bus_i(bus),
      .lent_o(),
      .bus_rdata_o(),
      .frame_irq_o(),
      .read_pads_o(),
      .vram_addr_o(),
      .vram_data_i(vram_data),
      .rgb_o(rgb),
      .hsync_o(hsync),
      .vsync_o(vsync),
      .visible_o(visible)
  );

  // Flattening joins these to the signals of the same name.
  (* hierconn *) wire \dut.u_scanout.rst_pix ;
  (* hierconn *) wire [8+SCALE:0] \dut.u_scanout.u_timing.h_q , \dut.u_scanout.u_timing.v_q ;
  (* hierconn *) wire \dut.u_scanout.u_timing.h_visible_q , \dut.u_scanout.u_timing.v_visible_q ;
  (* hierconn *) wire \dut.u_scanout.u_timing.v_picture_q , \dut.u_scanout.ending_pix ;
  (* hierconn *) wire \dut.u_scanout.hsync , \dut.u_scanout.vsync ;
  (* hierconn *) wire \dut.u_scanout.tick_pix , \dut.u_scanout.draw_pix ;
  (* hierconn *) wire [8:0] \dut.u_scanout.line_pix ;

  // Where the beam should be. Rows run from 1 to ROWS.
  logic [10:0] column, row;
  wire h_visible = column >= LEFT && column < LEFT + WIDTH;
  wire want_hsync = (column < H_SYNC_END) == (MODE == 1);
  wire want_vsync = (row >= V_SYNC_START && row < V_SYNC_END) == (MODE != 0);

  // The pins follow eight clocks later. A cover may start anywhere, as a picture is too long to
  // unroll; the counters above plainly reach every place.
`ifdef COVER
  logic [8:0] running = '1;
`else
  logic [8:0] running = '0;
`endif
  logic [7:0][2:0] want_pins;

  always_ff @(posedge clk) begin
    column <= column == COLUMNS - 1 ? '0 : column + 1'b1;
    if (column == COLUMNS - 1) row <= row == ROWS ? 11'd1 : row + 1'b1;
    want_pins <= {want_pins[6:0], want_hsync, want_vsync, h_visible && row >= TOP};
    running   <= {running[7:0], running[0]};
    if (\dut.u_scanout.rst_pix ) begin
      {column, row} <= {11'(COLUMNS - 1), 11'(ROWS)};
      running <= 9'd1;
    end
  end

  // Rows since the one in which the first line is started, a line above the picture.
  wire [10:0] rows_on = 11'(row >= PICTURE_TOP - SCALE ? row - (PICTURE_TOP - SCALE) :
                                                         row + ROWS - (PICTURE_TOP - SCALE));
  wire drawing = row >= PICTURE_TOP - SCALE && row < PICTURE_END - SCALE;
  wire [21:0] place = {row, column};
  wire ending = place >= {11'(PICTURE_END - 1 - 8 * SCALE), 11'(LEFT + WIDTH + 8)} &&
                place < {11'(PICTURE_END - 1), 11'(LEFT + WIDTH + 8)};
  wire in_reset = row == ROWS && column == COLUMNS - 1;

  always_comb begin
    if (running[8]) begin
      assert ({hsync, vsync, visible} == want_pins[7]);
      assert (visible || rgb == 0);
    end

    if (running[0]) begin
      // Each line's tick comes LEAD pixels before it, and the picture ends after its last pixel.
      assert (\dut.u_scanout.draw_pix == drawing);
      if (drawing) begin
        assert (\dut.u_scanout.line_pix == FIRST_LINE + rows_on / SCALE);
        assert (\dut.u_scanout.tick_pix ==
                (rows_on % SCALE == 0 && SCALE * COLUMNS + LEFT - column <= LEAD));
      end
      assert (\dut.u_scanout.ending_pix == ending);

      // What induction needs to know.
      assert (column < COLUMNS && row >= 1 && row <= ROWS);
      assert (\dut.u_scanout.u_timing.h_q == (9 + SCALE)'(column - LEFT));
      assert (\dut.u_scanout.u_timing.v_q == FIRST_LINE * SCALE + rows_on);
      assert (\dut.u_scanout.u_timing.h_visible_q == h_visible);
      assert (\dut.u_scanout.hsync == want_hsync && \dut.u_scanout.vsync == want_vsync);
      if (!in_reset) begin
        assert (\dut.u_scanout.u_timing.v_visible_q == (row >= TOP));
        assert (\dut.u_scanout.u_timing.v_picture_q == (row >= PICTURE_TOP && row < PICTURE_END));
      end
    end
  end

  logic [3:0] age = '0;
  always_ff @(posedge clk) begin
    age <= age + 1'b1;
    if (age >= 9 && running[8]) begin
      cover ($rose(hsync) && bus.write);
      cover ($rose(vsync));
      cover ($fell(vsync));
      cover ($fell(visible) && $past(rgb) != 0);
      cover ($rose(\dut.u_scanout.tick_pix ) && drawing);
    end
  end
endmodule
