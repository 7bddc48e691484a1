// The sound generator with each of its outputs, for the tests in this folder.
`default_nettype none

module bench (
    input wire                          clk,
    input wire                          rst,
    input wire                          write_i,
    input wire                          read_i,
    input wire [bus_pkg::ADDR_BITS-1:0] addr_i,
    input wire [                  31:0] wdata_i,

    // The outputs take this in place of the generator's sample while inject_i is high.
    input wire        inject_i,
    input wire [15:0] injected_i,

    output logic [31:0] rdata_o,
    output logic [15:0] sample_o,
    output logic        pwm_o,
    output logic [ 3:0] code_o,
    output logic [ 3:0] i2s_o      // {master clock, bit clock, left/right clock, data}
);
  bus_pkg::request_t bus;
  assign bus = '{read: read_i, write: write_i, addr: addr_i, wdata: wdata_i};

  wire [15:0] sample_i = inject_i ? injected_i : sample_o;

  audio u_audio (
      .clk,
      .rst,
      .bus_i(bus),
      .bus_rdata_o(rdata_o),
      .sample_o
  );
  audio_pwm u_pwm (
      .clk,
      .rst,
      .sample_i,
      .pwm_o
  );
  audio_dac u_dac (
      .clk,
      .rst,
      .sample_i,
      .code_o
  );
  audio_i2s u_i2s (
      .clk,
      .rst,
      .sample_i,
      .mclk_o (i2s_o[3]),
      .bclk_o (i2s_o[2]),
      .lrclk_o(i2s_o[1]),
      .data_o (i2s_o[0])
  );
endmodule
