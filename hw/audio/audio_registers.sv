// One block RAM that the bus writes and the generator reads: the queue's samples, and in its last 32
// words the voices' registers. A read sees every write of an earlier clock. Reset clears the
// registers, one a clock.
`default_nettype none

module audio_registers (
    input wire                          clk,
    input wire                          rst,     // starts the clearing
    /* verilator lint_off UNUSED */
    input wire bus_pkg::request_t       bus_i,   // the register bus
    /* verilator lint_on UNUSED */
    input wire                    [4:0] sweep_i, // counts up from 0 after reset

    output logic       clearing_o,  // writes are lost
    input  wire        push_i,      // the bus's word is a sample
    input  wire  [9:0] tail_i,      // for this place

    input wire read_i,  // word_o follows a clock later, and holds until the next read
    input wire [9:0] index_i,  // a sample's place; or 31, the voice, and 0 for PITCH or 1 for TONE
    output logic [15:0] word_o  // that word
);
  localparam int BLOCK_LSB = 8;
  localparam int BUS_MSB = bus_pkg::ADDR_BITS - 1;

  logic write_q;
  logic [9:0] index_q;
  logic [15:0] data_q;

  always_ff @(posedge clk) begin
    write_q <= 1'b0;
    if (clearing_o) begin
      write_q <= 1'b1;
      index_q <= {5'h1f, sweep_i};
      data_q  <= '0;
      if (&sweep_i) clearing_o <= 1'b0;
    end else if (bus_i.write) begin
      write_q <= push_i || bus_i.addr[BUS_MSB:BLOCK_LSB] == regs_pkg::AUDIO_BASE[BUS_MSB:BLOCK_LSB];
      index_q <= push_i ? tail_i : {5'h1f, bus_i.addr[6:2]};
      data_q <= bus_i.wdata[15:0];
    end
    if (rst) clearing_o <= 1'b1;
  end

  logic [15:0] stored;

  ram_simple #(
      .WIDTH(16),
      .WORDS(1024)
  ) u_ram (
      .clk_write   (clk),
      .write_i     (write_q),
      .write_addr_i(index_q),
      .write_data_i(data_q),
      .clk_read    (clk),
      .read_i,
      .read_addr_i (index_i),
      .read_data_o (stored)
  );

  // Block RAM gives junk for the word that it is writing, so that word goes round it.
  logic collided_q;
  logic [15:0] written_q;

  always_ff @(posedge clk)
    if (read_i) begin
      collided_q <= write_q && index_q == index_i;
      written_q  <= data_q;
    end

  assign word_o = collided_q ? written_q : stored;

`ifdef ASSERTIONS
  always_ff @(posedge clk)
    if (!rst) begin
      if (clearing_o)
        sweep_counts_from_zero : assert (sweep_i == ($past(rst) ? '0 : $past(sweep_i) + 1'b1));
      if (!$past(read_i)) voice_word_holds_between_reads : assert ($stable(word_o));
    end
`endif
endmodule
