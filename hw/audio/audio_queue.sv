// The SAMPLES registers: a queue of samples that firmware has mixed. It keeps only its places here,
// and its words in the block RAM of audio_registers, below the voices' own.
`default_nettype none

module audio_queue (
    input wire clk,
    input wire rst,  // empties it, and makes sample_o 0

    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is ours

    input  wire        busy_i,  // the RAM takes no word, so a write is lost
    output logic       push_o,  // store the bus's word
    output logic [9:0] tail_o,  // here

    input  wire         turn_i,   // once in AUDIO_SAMPLE_CLOCKS; every second turn takes a sample
    output logic [ 9:0] head_o,   // read this word at turn_i
    input  wire  [15:0] word_i,   // and give it a clock later
    output logic [15:0] sample_o  // the last that was taken, from the clock after that
);
  localparam logic [9:0] ROOM = 10'(regs_pkg::SAMPLES_ROOM);

  logic [9:0] waiting_q;
  logic second_q, taken_q;

  wire selected = bus_pkg::selects(bus_i.addr, regs_pkg::SAMPLES_QUEUE);
  wire take = turn_i && second_q && waiting_q != '0;
  assign push_o = bus_i.write && selected && !busy_i && (waiting_q != ROOM || take);

  function automatic logic [9:0] after(input logic [9:0] place);
    after = place == ROOM - 1'b1 ? '0 : place + 1'b1;
  endfunction

  always_ff @(posedge clk) begin
    if (push_o) tail_o <= after(tail_o);
    if (take) head_o <= after(head_o);
    if (push_o != take) waiting_q <= waiting_q + (take ? '1 : 10'd1);

    if (turn_i) second_q <= !second_q;
    taken_q <= take;
    if (taken_q) sample_o <= word_i;

    if (rst) begin
      tail_o    <= '0;
      head_o    <= '0;
      waiting_q <= '0;
      second_q  <= 1'b0;
      taken_q   <= 1'b0;
      sample_o  <= '0;
    end
  end

  assign bus_rdata_o = selected ? 32'(waiting_q) : '0;

  wire unused = &bus_i;

`ifdef ASSERTIONS
  wire [10:0] unwrapped = 11'(head_o) + 11'(waiting_q);
  wire [10:0] wrapped = unwrapped < 11'(ROOM) ? unwrapped : unwrapped - 11'(ROOM);
  always_ff @(posedge clk)
    if (!rst) begin
      queue_spares_the_voices_words : assert (head_o < ROOM && tail_o < ROOM);
      queue_counts_from_head_to_tail : assert (waiting_q <= ROOM && wrapped == 11'(tail_o));
      if (!$past(rst) && !$past(taken_q))
        sample_stays_until_one_is_taken : assert ($stable(sample_o));
    end
`endif
endmodule
