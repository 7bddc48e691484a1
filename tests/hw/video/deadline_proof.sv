// Proves that the renderer finishes every line within DRAW_CLOCKS, whatever the registers, the
// sprite list and video RAM hold, and even if all but the layers' shapes change as it goes.
// swap_proof shows that those do not, and sync_proof that each line is started longer than that
// before it is shown.
`default_nettype none

module deadline_proof (
    input wire        clk,
    input wire        rst,
    input wire        start,
    input wire        hidden,
    input wire        list,
    input wire [ 8:0] line,
    input wire [25:0] sprites,
    input wire [57:0] next_shapes,
    input wire [57:0] scrolls,
    input wire [25:0] screen,
    input wire [42:0] list_write,
    input wire [31:0] vram_data
);
  localparam int SLOTS = regs_pkg::VIDEO_SLOTS;
  localparam int LAYER = 170;  // clocks
  localparam int WAIT = video_pkg::SPRITE_CLOCKS - 2, WAITING_BITS = 52;
  localparam int CROSSING = 4;  // clocks, at most, from the scan-out's tick to start

  logic [57:0] shapes;
  always_ff @(posedge clk) if (start) shapes <= next_shapes;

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
      .screen_i(screen),
      .back_shape_i(shapes[28:0]),
      .front_shape_i(shapes[57:29]),
      .back_scroll_i(scrolls[28:0]),
      .front_scroll_i(scrolls[57:29]),
      .overflow_o(overflow),
      .write_place_i(list_write[42]),
      .write_look_i(list_write[41]),
      .write_index_i(list_write[40:32]),
      .write_data_i(list_write[31:0]),
      .vram_addr_o(),
      .vram_data_i(vram_data),
      .banks_o(banks),
      .tint_o()
  );

  // Flattening joins these to the signals of the same name.
  (* hierconn *)wire [2:0] \dut.phase_q ;
  (* hierconn *)wire [9:0] \dut.u_layer.step_q ;
  (* hierconn *) wire \dut.u_layer.affine , \dut.back_affine , \dut.front_affine ;
  (* hierconn *)wire [ 1:0] \dut.u_sprites.filled_q ;
  (* hierconn *)wire [10:0] \dut.u_sprites.slots_q ;
  (* hierconn *) wire [6:0] \dut.u_sprites.slot_q , \dut.u_sprites.last_q ;
  (* hierconn *) wire [WAIT-1:0][WAITING_BITS-1:0] \dut.u_sprites.u_sampler.waiting_q ;
  (* hierconn *) video_pkg::strip_t \dut.sprite_strip ;
  wire [2:0] phase = \dut.phase_q ;
  wire [9:0] steps = \dut.u_layer.step_q + 10'd9 + (phase[1] ? 10'(WAIT) : '0);
  wire [10:0] slots = \dut.u_sprites.slots_q ;
  wire [6:0] slot = \dut.u_sprites.slot_q , last = \dut.u_sprites.last_q ;
  wire [11:0] back = \dut.back_affine ? regs_pkg::VIDEO_AFFINE_SLOTS : 0;
  wire [11:0] front = \dut.front_affine ? regs_pkg::VIDEO_AFFINE_SLOTS : 0;
  wire [11:0] spent = 12'(SLOTS) - back - front - slots;
  video_pkg::strip_t sprite_strip;
  assign sprite_strip = \dut.sprite_strip ;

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
      if (elapsed >= video_pkg::DRAW_CLOCKS) assert (phase == 0 && banks.write_over == 0);

      // No sprite is dropped while the line is within its budget.
      if (overflow) assert (back + front + spent + last + 1 > SLOTS);

      // The sprites behind the front layer have read their last word before it asks for its first.
      if (phase == 3'b110 && steps > WAIT) assert (!sprite_strip.valid);

      // What induction needs to know: where the time has gone, in each phase.
      case (phase)
        3'b001: assert (elapsed == 1 && \dut.u_sprites.filled_q == 0);
        3'b100:
        assert (steps < LAYER + back && elapsed == 2 + steps && \dut.u_layer.affine == (back != 0));
        3'b101: assert (elapsed == 2 + LAYER + back + spent);
        3'b110: begin
          assert (steps < WAIT + LAYER + front && \dut.u_layer.affine == (front != 0));
          assert (elapsed == 3 + LAYER + back + spent + steps);
        end
        3'b111: assert (elapsed <= 3 + WAIT + 2 * LAYER + back + front + spent && elapsed > LAYER);
        default: assert (phase == 0);
      endcase
      if (phase[2]) assert (\dut.u_sprites.filled_q == (elapsed == 2 ? 2'b01 : 2'b11));
      if (phase[2] && elapsed > 2) begin
        assert (back + front + slots <= SLOTS);
        assert (slot <= last && (slot == 0 || slots > last - slot));
        if (phase == 3'b100) assert (spent == 0);
      end
      for (int i = 0; i < WAIT; i++)
      if (\dut.u_sprites.u_sampler.waiting_q [i][WAITING_BITS-1]) begin
        assert (elapsed <= 3 + WAIT + 2 * LAYER + SLOTS + i);
        if (phase == 3'b110) assert (steps < i);
      end
    end
  end

  logic [3:0] age = '0;
  always_ff @(posedge clk) begin
    age <= age + 1'b1;
    if (age >= 5) begin
      cover (elapsed == video_pkg::DRAW_CLOCKS - 1 && banks.write_over != 0);  // the bound is exact
      cover (overflow);
    end
  end
endmodule
