// Receives a PS/2 keyboard's bytes. A frame that is cut off, fails its parity or finds no room is
// reported as lost, in its place in the stream, so that firmware leaves no key stuck.
`default_nettype none

module ps2_rx (
    input wire clk,
    input wire rst,  // drops the frame that is arriving
    input wire tick_i,  // a pulse every microsecond
    input wire slow_i,  // a square wave with a period of 128 us

    input wire clock_i,  // the keyboard's, synchronised
    input wire data_i,   // likewise

    input  wire        full_i,  // the queue has no room
    output logic       push_o,  // a byte, or a report of loss, for the queue
    output logic       lost_o,  // with push_o: there is no byte
    output logic [7:0] byte_o   // valid with push_o
);
  // The clock has a new level once two samples in a row say so, which hides spikes under 1 us.
  logic last_clock_q, level_q, falling;
  assign falling = level_q && !last_clock_q && !clock_i;

  logic last_slow_q;
  logic [1:0] silence_q;  // a one for each half period of slow_i since the last edge
  logic busy_q, odd_q, ended_q;

  // Bits enter at the top, pushing ones before them: the start bit's 0 at the bottom ends the count.
  logic [9:0] frame_q;

  assign byte_o = frame_q[8:1];
  assign push_o = ended_q || lost_o;

  always_ff @(posedge clk) begin
    if (push_o) begin
      ended_q <= 1'b0;
      lost_o  <= full_i;  // keeps trying until there is room for the report
    end

    if (tick_i) begin
      if (clock_i == last_clock_q) level_q <= clock_i;
      last_clock_q <= clock_i;
      last_slow_q  <= slow_i;

      if (falling) begin
        silence_q <= '0;
        if (!busy_q) begin
          busy_q  <= !data_i;
          frame_q <= {1'b0, 9'h1ff};
          odd_q   <= 1'b0;
        end else if (frame_q[0]) begin
          frame_q <= {data_i, frame_q[9:1]};
          odd_q   <= odd_q ^ data_i;
        end else begin
          busy_q  <= 1'b0;
          ended_q <= 1'b1;
          if (!odd_q || !data_i) lost_o <= 1'b1;
        end
      end else if (busy_q && slow_i != last_slow_q) begin
        // The third change comes 128 to 192 us after the edge; the slowest keyboard takes 100.
        silence_q <= {silence_q[0], 1'b1};
        if (silence_q[1]) begin
          busy_q <= 1'b0;
          lost_o <= 1'b1;
        end
      end
    end

    if (rst) begin
      level_q <= 1'b0;
      busy_q  <= 1'b0;
      ended_q <= 1'b0;
      lost_o  <= 1'b0;
    end
  end

`ifdef ASSERTIONS
  always_ff @(posedge clk)
    if (!rst && $past(!rst && push_o && full_i))
      a_dropped_byte_is_reported : assert (lost_o);
`endif
endmodule
