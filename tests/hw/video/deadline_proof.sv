// Proves that the renderer finishes every line within DRAW_CLOCKS, whatever the registers, the
// sprite list and video RAM hold, and even if they change as it goes. sync_proof shows that each
// line is started longer than that before it is shown.
`default_nettype none

module deadline_proof (
    input wire        clk,
    input wire        rst,
    input wire        start,
    input wire        hidden,
    input wire        list,
    input wire [ 8:0] line,
    input wire [25:0] sprites,
    input wire [35:0] shapes,
    input wire [55:0] scrolls,
    input wire [42:0] list_write,
    input wire [31:0] vram_data
);
  localparam int SLOTS = regs_pkg::VIDEO_SLOTS;
  localparam int LAYER = 168;  // clocks
  localparam int CROSSING = 4;  // clocks, at most, from the scan-out's tick to start

  video_pkg::banks_t banks;
  logic overflow;
  video_renderer dut (
      .clk,
      .rst,
      .start_i(start),
      .hidden_i(hidden),
      .line_i(line),
      .list_i(list),
      .sprites_i(sprites),
      .back_shape_i(shapes[17:0]),
      .front_shape_i(shapes[35:18]),
      .back_scroll_i(scrolls[27:0]),
      .front_scroll_i(scrolls[55:28]),
      .overflow_o(overflow),
      .write_place_i(list_write[42]),
      .write_look_i(list_write[41]),
      .write_index_i(list_write[40:32]),
      .write_data_i(list_write[31:0]),
      .vram_addr_o(),
      .vram_data_i(vram_data),
      .banks_o(banks)
  );

  // Flattening joins these to the signals of the same name.
  (* hierconn *)wire [ 2:0] \dut.phase_q ;
  (* hierconn *)wire [ 7:0] \dut.u_layer.step_q ;
  (* hierconn *)wire [ 1:0] \dut.u_sprites.filled_q ;
  (* hierconn *)wire [10:0] \dut.u_sprites.slots_q ;
  (* hierconn *)wire [ 3:0] \dut.u_sprites.strip_q ;
  (* hierconn *)wire [ 4:0] \dut.u_sprites.cost_q ;
  wire [ 2:0] phase = \dut.phase_q ;
  wire [ 7:0] steps = \dut.u_layer.step_q + 8'd4;
  wire [10:0] slots = \dut.u_sprites.slots_q ;
  wire [ 3:0] strip = \dut.u_sprites.strip_q ;
  wire [ 4:0] cost = \dut.u_sprites.cost_q ;
  wire [11:0] spent = 12'(SLOTS) - slots + strip;

  // A cover may start in any state that the assertions allow, as a line is too long to unroll.
`ifdef COVER
  logic started = 1'b1;
`else
  logic started = 1'b0;
`endif
  logic [11:0] elapsed;

  always_ff @(posedge clk) begin
    if (!elapsed[11]) elapsed <= elapsed + 1'b1;
    if (start) {started, elapsed} <= {1'b1, 12'd1};
  end

  always_comb begin
    assert (video_pkg::DRAW_CLOCKS + CROSSING <= video_pkg::LEAD_CLOCKS);
    assert (video_pkg::LEAD_CLOCKS <= regs_pkg::VIDEO_LINE_CLOCKS);

    if (started) begin
      if (elapsed >= video_pkg::DRAW_CLOCKS) assert (phase == 0 && banks.write == 0);

      // No sprite is dropped while the line is within its budget.
      if (overflow) assert (spent + cost > SLOTS);

      // What induction needs to know: where the time has gone, in each phase.
      case (phase)
        3'b001:  assert (elapsed == 1 && \dut.u_sprites.filled_q == 0);
        3'b100:  assert (steps < LAYER && elapsed == 2 + steps);
        3'b101:  assert (elapsed == 2 + LAYER + spent);
        3'b110:  assert (steps < LAYER && elapsed == 3 + LAYER + spent + steps);
        3'b111:  assert (elapsed <= 3 + 2 * LAYER + spent && elapsed > LAYER);
        default: assert (phase == 0);
      endcase
      if (phase[2]) assert (\dut.u_sprites.filled_q == (elapsed == 2 ? 2'b01 : 2'b11));
      if (phase[2] && elapsed > 2) begin
        assert (slots <= SLOTS && strip < cost && cost <= 16 && (strip == 0 || cost <= slots));
        if (phase == 3'b100) assert (spent == 0);
      end
    end
  end

  logic [3:0] age = '0;
  always_ff @(posedge clk) begin
    age <= age + 1'b1;
    if (age >= 5) begin
      cover (elapsed == video_pkg::DRAW_CLOCKS - 1 && banks.write != 0);  // the bound is exact
      cover (overflow);
    end
  end
endmodule
