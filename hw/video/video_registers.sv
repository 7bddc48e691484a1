// The registers of video.regs: what the CPU wrote, what is being shown, and the swap between them.
`default_nettype none

module video_registers (
    input wire clk,
    input wire rst,  // hides the picture, and clears what was written
    input wire cpu_rst_i,  // only gives back the lent banks

    input  wire bus_pkg::request_t        bus_i,        // the register bus
    output logic                   [31:0] bus_rdata_o,  // zero unless STATUS is being read
    output logic                          frame_irq_o,  // STATUS.FRAME
    output logic                   [ 1:0] lent_o,       // a bit for each bank that LEND asks for

    // Writes to the memories, whose address and data are the bus's.
    output logic write_colour_o,  // to the palette
    output logic write_place_o,   // to a sprite's PLACE
    output logic write_look_o,    // to a sprite's LOOK

    // Pulses from the scan-out and the sprite walker. The first draw_i of a picture is the swap.
    input wire       draw_i,         // a line is started
    input wire       picture_end_i,  // blanking begins
    input wire       overflow_i,     // a sprite was left out
    input wire [5:0] lines_left_i,   // not a pulse: what is left of blanking

    // What is being shown.
    output logic hidden_o,  // black; this alone can change within a picture
    output logic list_o,  // which sprite list
    output regs_pkg::video_sprites_t sprites_o,  // SPRITES
    output regs_pkg::video_screen_t screen_o,  // SCREEN
    output regs_pkg::video_layer_t back_shape_o,  // layer 0's LAYER
    output regs_pkg::video_layer_t front_shape_o,  // layer 1's
    output regs_pkg::video_scroll_t back_scroll_o,  // layer 0's SCROLL
    output regs_pkg::video_scroll_t front_scroll_o  // layer 1's
);
  localparam int ADDR_BITS = bus_pkg::ADDR_BITS;
  localparam logic [31:0] FRONT = 32'(regs_pkg::VIDEO_LAYER_STRIDE);

  // The address bits that each kind of register ignores.
  localparam logic [31:0] REPEATS = 32'h3c0;
  localparam logic [31:0] ANY_COLOUR = regs_pkg::SPRITE_BASE - regs_pkg::PALETTE_BASE - 1;
  localparam logic [31:0] ANY_SPRITE = (regs_pkg::SPRITE_COUNT - 1) * regs_pkg::SPRITE_STRIDE;

  function automatic logic at(input logic [ADDR_BITS-1:0] addr, input logic [31:0] register,
                              input logic [31:0] ignored);
    at = ((32'(addr) ^ register ^ regs_pkg::REG_BASE) & ~ignored) == 0;
  endfunction

  assign write_colour_o = bus_i.write && at(bus_i.addr, regs_pkg::PALETTE_COLOUR, ANY_COLOUR);
  assign write_place_o  = bus_i.write && at(bus_i.addr, regs_pkg::SPRITE_PLACE, ANY_SPRITE);
  assign write_look_o   = bus_i.write && at(bus_i.addr, regs_pkg::SPRITE_LOOK, ANY_SPRITE);

  regs_pkg::video_command_t command;
  regs_pkg::video_scroll_t scroll;
  regs_pkg::video_layer_t shape;
  regs_pkg::video_lend_t lend;
  assign lend = bus_i.wdata[regs_pkg::VIDEO_LEND_BITS-1:0];
  assign command = bus_i.wdata[regs_pkg::VIDEO_COMMAND_BITS-1:0];
  assign scroll = bus_i.wdata[regs_pkg::VIDEO_SCROLL_BITS-1:0];
  assign shape = bus_i.wdata[regs_pkg::VIDEO_LAYER_BITS-1:0];

  regs_pkg::video_sprites_t sprites_q;
  regs_pkg::video_screen_t  screen_q;
  regs_pkg::video_layer_t back_shape_q, front_shape_q;
  regs_pkg::video_scroll_t back_scroll_q, front_scroll_q;
  logic pending_q, blanking_q, overflowing_q, overflowed_q;

  // Later statements win: a command in the very clock of the swap is kept for the next one, and
  // an ACK cannot wipe out a FRAME that nobody has seen.
  always_ff @(posedge clk) begin
    if (draw_i) begin
      blanking_q <= 1'b0;
      if (blanking_q && pending_q) begin
        pending_q <= 1'b0;
        hidden_o <= 1'b0;
        list_o <= !list_o;
        sprites_o <= sprites_q;
        screen_o <= screen_q;
        back_shape_o <= back_shape_q;
        front_shape_o <= front_shape_q;
        back_scroll_o <= back_scroll_q;
        front_scroll_o <= front_scroll_q;
      end
    end

    if (bus_i.write) begin
      if (at(bus_i.addr, regs_pkg::VIDEO_COMMAND, REPEATS)) begin
        if (command.swap) pending_q <= 1'b1;
        if (command.hide) hidden_o <= 1'b1;
        if (command.ack) frame_irq_o <= 1'b0;
      end
      if (at(bus_i.addr, regs_pkg::VIDEO_SPRITES, REPEATS))
        sprites_q <= bus_i.wdata[regs_pkg::VIDEO_SPRITES_BITS-1:0];
      if (at(bus_i.addr, regs_pkg::VIDEO_SCREEN, REPEATS))
        screen_q <= bus_i.wdata[regs_pkg::VIDEO_SCREEN_BITS-1:0];
      if (at(bus_i.addr, regs_pkg::VIDEO_LEND, REPEATS)) lent_o <= {lend.banks > 1, lend.banks > 0};
      if (at(bus_i.addr, regs_pkg::VIDEO_LAYER, REPEATS)) back_shape_q <= shape;
      if (at(bus_i.addr, regs_pkg::VIDEO_LAYER + FRONT, REPEATS)) front_shape_q <= shape;
      if (at(bus_i.addr, regs_pkg::VIDEO_SCROLL, REPEATS)) back_scroll_q <= scroll;
      if (at(bus_i.addr, regs_pkg::VIDEO_SCROLL + FRONT, REPEATS)) front_scroll_q <= scroll;
    end

    if (overflow_i) overflowing_q <= 1'b1;
    if (picture_end_i) begin
      blanking_q <= 1'b1;
      frame_irq_o <= 1'b1;
      overflowed_q <= overflowing_q;
      overflowing_q <= 1'b0;
    end

    if (cpu_rst_i) lent_o <= '0;
    if (rst) begin
      hidden_o <= 1'b1;
      {pending_q, blanking_q, frame_irq_o, overflowing_q, overflowed_q, list_o} <= '0;
      {sprites_q, screen_q} <= '0;
      {back_shape_q, front_shape_q, back_scroll_q, front_scroll_q} <= '0;
    end
  end

  regs_pkg::video_status_t status;

  always_comb begin
    status = '0;
    if (bus_i.read && at(bus_i.addr, regs_pkg::VIDEO_STATUS, REPEATS)) begin
      status.pending = pending_q;
      status.frame = frame_irq_o;
      status.overflow = overflowed_q;
      status.lines_left = blanking_q ? 8'(lines_left_i) : '0;
    end
    bus_rdata_o = 32'(status);
  end

  wire unused = &bus_i.wdata;

`ifdef ASSERTIONS
  wire [115:0] layers = 116'({back_shape_o, front_shape_o, back_scroll_o, front_scroll_o});

  always_ff @(posedge clk)
    if (!rst && !$past(rst || (draw_i && blanking_q)))
      shown_changes_only_at_a_swap : assert ($stable({list_o, sprites_o, screen_o, layers}));
`endif
endmodule
