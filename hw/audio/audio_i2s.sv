// Sound for a codec that takes its clocks from us: 16-bit I2S, the same in both channels.
// A frame lasts 1,024 clocks, as a sample does, so each sample is sent exactly once.
`default_nettype none

module audio_i2s (
    input wire        clk,
    input wire        rst,      // starts a frame
    input wire [15:0] sample_i, // signed

    output logic mclk_o,   // 256 to a frame: 12.5 MHz
    output logic bclk_o,   // 64 to a frame; the two below change as it falls
    output logic lrclk_o,  // low for the left channel
    output logic data_o    // top bit first, starting one bclk_o after lrclk_o changes
);
  logic [ 9:0] time_q;
  logic [15:0] sample_q;
  wire  [ 4:0] slot = time_q[8:4];  // bit clocks since the channel began

  assign mclk_o  = time_q[1];
  assign bclk_o  = time_q[3];
  assign lrclk_o = time_q[9];

  always_ff @(posedge clk) begin
    time_q <= time_q + 1'b1;
    if (&time_q[3:0]) data_o <= !slot[4] && sample_q[~slot[3:0]];
    if (&time_q) sample_q <= sample_i;
    if (rst) {time_q, sample_q, data_o} <= '0;
  end

`ifdef ASSERTIONS
  logic has_past_q = 1'b0;  // a board may never reset this
  always_ff @(posedge clk) has_past_q <= 1'b1;
  always_ff @(posedge clk)
    if (has_past_q && !rst && !$past(rst) && !$fell(bclk_o))
      i2s_changes_only_as_its_clock_falls : assert ($stable({lrclk_o, data_o}));
`endif
endmodule
