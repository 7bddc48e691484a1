// First in, first out, in LUTs. It holds WORDS entries: one in the output register, which keeps the
// RAM off the bus's timing path, and the rest behind it. A push into a full queue is dropped.
`default_nettype none

module queue #(
    parameter int WIDTH = 8,
    parameter int WORDS = 64
) (
    input wire clk,
    input wire rst,  // empties it

    input  wire              push_i,  // add data_i
    input  wire  [WIDTH-1:0] data_i,  // the new entry
    output logic             full_o,  // a push would be dropped

    input  wire              pop_i,   // take data_o; ignored unless valid_o
    output logic [WIDTH-1:0] data_o,  // the oldest entry
    output logic             valid_o  // low for a clock after each pop
);
  logic [$clog2(WORDS)-1:0] tail_q, head_q, next_tail;
  logic [WIDTH-1:0] oldest;

  assign next_tail = tail_q + 1'b1;
  assign full_o = next_tail == head_q;

  // The word at the tail is always spare, so it may be written even when the queue is full.
  ram_small #(
      .WIDTH(WIDTH),
      .WORDS(WORDS)
  ) u_words (
      .clk,
      .write_i     (push_i),
      .write_addr_i(tail_q),
      .write_data_i(data_i),
      .read_addr_i (head_q),
      .read_data_o (oldest)
  );

  always_ff @(posedge clk) begin
    if (push_i && !full_o) tail_q <= next_tail;

    if (valid_o) valid_o <= !pop_i;
    else if (head_q != tail_q) begin
      data_o  <= oldest;
      valid_o <= 1'b1;
      head_q  <= head_q + 1'b1;
    end

    if (rst) begin
      tail_q  <= '0;
      head_q  <= '0;
      valid_o <= 1'b0;
    end
  end

`ifdef ASSERTIONS
  always_ff @(posedge clk)
    if (!rst && $past(!rst && valid_o)) begin
      if ($past(pop_i)) pop_takes_the_entry : assert (!valid_o);
      if (!$past(pop_i)) entry_waits_for_its_pop : assert (valid_o && $stable(data_o));
    end
`endif
endmodule
