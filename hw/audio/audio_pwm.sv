// Sound on one pin, for a low-pass filter: a pulse every 128 clocks (391 kHz), as wide as the sample
// is high. What a width cannot express is carried into the next, so quiet sounds survive.
//
// The number of edges does not depend on the sound, so an open-drain pin's slow rise only shifts the
// average. It would distort a sigma-delta stream.
`default_nettype none

module audio_pwm (
    input  wire         clk,
    input  wire         rst,       // holds the pin low
    input  wire  [15:0] sample_i,  // signed
    output logic        pwm_o      // for an open-drain pin: 0 pulls it low, 1 lets it go
);
  localparam int TIME_BITS = 7;
  localparam int REST_BITS = 16 - TIME_BITS;

  logic [TIME_BITS-1:0] time_q;
  logic [  TIME_BITS:0] width_q;
  logic [REST_BITS-1:0] rest_q;

  always_ff @(posedge clk) begin
    pwm_o  <= {1'b0, time_q} < width_q;
    time_q <= time_q + 1'b1;
    if (&time_q) {width_q, rest_q} <= {1'b0, sample_i ^ 16'h8000} + 17'(rest_q);
    if (rst) {time_q, width_q, rest_q} <= '0;
  end
endmodule
