// Proves that the sprite list and the buffered registers never change within a picture, whatever
// is on the bus, and that a swap happens exactly when one is pending as a picture starts.
`default_nettype none

module swap_proof (
    input wire                    clk,
    input wire                    rst,
    input wire bus_pkg::request_t bus,
    input wire                    draw,        // the scan-out's pulses, here at any time
    input wire                    picture_end
);
  logic [168:0] shown;
  logic hidden, write_place, write_look;
  video_registers u_registers (
      .clk,
      .rst,
      .cpu_rst_i(rst),
      .bus_i(bus),
      .lent_o(),
      .bus_rdata_o(),
      .frame_irq_o(),
      .write_colour_o(),
      .write_place_o(write_place),
      .write_look_o(write_look),
      .draw_i(draw),
      .picture_end_i(picture_end),
      .overflow_i(1'b0),
      .lines_left_i(6'd0),
      .hidden_o(hidden),
      .list_o(shown[0]),
      .sprites_o(shown[26:1]),
      .back_shape_o(shown[55:27]),
      .front_shape_o(shown[84:56]),
      .back_scroll_o(shown[113:85]),
      .front_scroll_o(shown[142:114]),
      .screen_o(shown[168:143])
  );

  video_sprite_walker u_sprites (
      .clk,
      .shown_list_i(shown[0]),
      .write_place_i(write_place),
      .write_look_i(write_look),
      .write_index_i(bus.addr[11:3]),
      .write_data_i(bus.wdata),
      .start_i(draw),
      .run_i(1'b1),
      .behind_i(1'b0),
      .line_i(9'd0),
      .sprites_i(shown[26:1]),
      .slots_i(11'd64),
      .done_o(),
      .overflow_o(),
      .address_o(),
      .strip_o()
  );

  // Flattening joins these to the signals of the same name.
  (* hierconn *) wire \u_registers.blanking_q , \u_registers.pending_q ;
  (* hierconn *) wire [9:0] \u_sprites.u_places.write_addr_i , \u_sprites.u_places.read_addr_i ;
  (* hierconn *) wire [9:0] \u_sprites.u_looks.write_addr_i , \u_sprites.u_looks.read_addr_i ;

  wire command = bus.write && (bus.addr & 14'h3c3f) == 14'h0400;
  logic was_reset = 1'b0, past_valid = 1'b0, in_picture, asked;
  wire due = draw && !in_picture && asked;

  always_ff @(posedge clk) begin
    past_valid <= was_reset && !rst;
    if (draw) in_picture <= 1'b1;
    if (picture_end) in_picture <= 1'b0;
    if (due) asked <= 1'b0;
    if (command && bus.wdata[0]) asked <= 1'b1;
    if (rst) {was_reset, in_picture, asked} <= 3'b110;

    if (past_valid) begin
      if ($past(due))
        assert (shown[0] != $past(shown[0]));
        else assert ($stable(shown) && !$fell(hidden));

      cover ($past(due) && !hidden && shown[168:1] != 0);
      cover (asked && draw && in_picture && !hidden);  // a late swap waits
    end
  end

  always_comb begin
    assert (\u_sprites.u_places.write_addr_i [9] != \u_sprites.u_places.read_addr_i [9]);
    assert (\u_sprites.u_looks.write_addr_i [9] != \u_sprites.u_looks.read_addr_i [9]);
    if (was_reset) begin
      assert (\u_registers.blanking_q == !in_picture);
      assert (\u_registers.pending_q == asked);
    end
  end
endmodule
