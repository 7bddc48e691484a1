// Sound on a 4-bit resistor DAC. The code changes every 16 clocks, far above hearing, and what one
// code cannot express is carried into the next, so their average has the sample's precision.
`default_nettype none

module audio_dac (
    input  wire         clk,
    input  wire         rst,       // drops the output to 0
    input  wire  [15:0] sample_i,  // signed
    output logic [ 3:0] code_o     // to the resistors; 15 is the highest
);
  logic [ 3:0] time_q;
  logic [11:0] rest_q;

  // Sixteen codes have fifteen steps between them, so the sample is scaled by 15/16.
  wire  [15:0] height = sample_i ^ 16'h8000;

  always_ff @(posedge clk) begin
    time_q <= time_q + 1'b1;
    if (&time_q) {code_o, rest_q} <= height - (height >> 4) + 16'(rest_q);
    if (rst) {time_q, code_o, rest_q} <= '0;
  end
endmodule
