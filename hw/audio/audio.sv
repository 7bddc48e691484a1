// The sound generator: 16 voices take turns of 64 clocks on one datapath, which makes a sample every
// 1,024 clocks; at 75 MHz each turn ends with 32 idle clocks more. tools/model/audio.c is its specification.
//
// At the end of its turn a voice reads its registers, moves its phase on and finds its level. During
// the next turn that level is added to the mix VOLUME times, so there is no multiplier. The queue's
// samples come at half the rate, and are added as two halves, before and after each step of the queue.
`default_nettype none

module audio (
    input wire clk,
    input wire rst,  // silences every voice, and starts a sample's turns afresh
    input wire bus_pkg::request_t bus_i,  // the register bus
    output logic [31:0] bus_rdata_o,  // zero unless the address is the queue's

    output logic [15:0] sample_o  // signed; it changes once in AUDIO_SAMPLE_CLOCKS
);
  localparam int VOICES = regs_pkg::AUDIO_VOICES;
  localparam int PHASE_BITS = regs_pkg::AUDIO_PHASE_BITS;
  localparam int STEP_BITS = regs_pkg::AUDIO_PITCH_STEP_BITS;
  localparam int MIX_BITS = 19;  // holds 16 voices x 63 x -128, and a sample

  // The ticks of a turn. No volume reaches LOAD_LEVEL, which leaves that tick free for the output,
  // and for the queue's halves.
  localparam int TICKS = regs_pkg::AUDIO_SAMPLE_CLOCKS / VOICES;
  localparam int TICK_BITS = $clog2(TICKS);
  localparam logic [TICK_BITS-1:0] READ_PITCH = 60;
  localparam logic [TICK_BITS-1:0] READ_TONE = 61;
  localparam logic [TICK_BITS-1:0] LOAD_LEVEL = 63;
  localparam int SKIP = 2 ** TICK_BITS - TICKS;

  logic [TICK_BITS+3:0] time_q;
  wire [3:0] voice = time_q[TICK_BITS+:4];
  wire [TICK_BITS-1:0] tick = time_q[TICK_BITS-1:0];
  wire [TICK_BITS+3:0] stride = tick == TICK_BITS'(TICKS - 1) ? (TICK_BITS + 4)'(SKIP + 1) : 1;

  always_ff @(posedge clk) time_q <= rst ? '0 : time_q + stride;

  logic [15:0] word;  // PITCH at the tick READ_TONE, and TONE after it
  logic clearing, push;
  logic [9:0] tail, head;
  logic [15:0] queued;

  // The queue steps as the last voice's turn begins.
  wire queue_turn = &voice && tick == '0;

  audio_queue u_queue (
      .clk,
      .rst,
      .bus_i,
      .bus_rdata_o,
      .busy_i  (clearing),
      .push_o  (push),
      .tail_o  (tail),
      .turn_i  (queue_turn),
      .head_o  (head),
      .word_i  (word),
      .sample_o(queued)
  );

  audio_registers u_registers (
      .clk,
      .rst,
      .bus_i,
      .sweep_i(tick[4:0]),
      .clearing_o(clearing),
      .push_i(push),
      .tail_i(tail),
      .read_i(queue_turn || tick == READ_PITCH || tick == READ_TONE),
      .index_i(tick[5] ? {5'h1f, voice, tick[0]} : head),
      .word_o(word)
  );

  // The oscillators go round a ring of flip-flops, which needs no addressing: the one whose turn it
  // is leaves at the bottom and, moved on, enters at the top.
  localparam int STATE_BITS = PHASE_BITS + 1;  // the noise level, then the phase
  localparam int RING_BITS = VOICES * STATE_BITS;

  logic [RING_BITS-1:0] ring_q;
  logic [22:0] random_q;  // x^23 + x^18 + 1

  function automatic logic [STATE_BITS-1:0] advance(
      input logic [STATE_BITS-1:0] state, input logic [STEP_BITS-1:0] step, input logic random);
    logic [PHASE_BITS-1:0] phase;
    phase   = state[PHASE_BITS-1:0] + PHASE_BITS'(step);
    advance = {phase[STEP_BITS] != state[STEP_BITS] ? random : state[PHASE_BITS], phase};
  endfunction

  always_ff @(posedge clk)
    if (rst) begin
      ring_q   <= '0;
      random_q <= 23'd1;
    end else if (tick == READ_TONE) begin
      ring_q <= {
        advance(ring_q[STATE_BITS-1:0], word, random_q[0]), ring_q[RING_BITS-1:STATE_BITS]
      };
      random_q <= {random_q[21:0], random_q[22] ^ random_q[17]};
    end

  // The wave's height, from 0 to 255, given the noise level and the top of the phase.
  function automatic logic [7:0] height(input logic [1:0] wave, input logic [2:0] duty,
                                        input logic noise, input logic [8:0] phase);
    case (wave)
      2'(regs_pkg::AUDIO_WAVE_PULSE): height = {8{phase[8:5] <= {1'b0, duty}}};
      2'(regs_pkg::AUDIO_WAVE_SAW): height = phase[8:1];
      2'(regs_pkg::AUDIO_WAVE_TRIANGLE): height = phase[7:0] ^ {8{phase[8]}};
      default: height = {8{noise}};
    endcase
  endfunction

  regs_pkg::audio_tone_t tone;
  assign tone = word[regs_pkg::AUDIO_TONE_BITS-1:0];

  logic [7:0] level_q;  // signed
  logic [5:0] volume_q;

  always_ff @(posedge clk) begin
    if (tick == LOAD_LEVEL) begin
      level_q  <= height(tone.wave, tone.duty, ring_q[RING_BITS-1], ring_q[RING_BITS-2-:9]) ^ 8'h80;
      volume_q <= tone.volume;
    end
    if (rst) volume_q <= '0;
  end

  // The mix is complete once the last voice has been added, which is during the first one's turn.
  function automatic logic [15:0] clip(input logic [MIX_BITS-1:0] mix);
    if (mix[MIX_BITS-1:15] == '0 || &mix[MIX_BITS-1:15]) clip = mix[15:0];
    else clip = {mix[MIX_BITS-1], {15{!mix[MIX_BITS-1]}}};
  endfunction

  logic [MIX_BITS-1:0] mix_q;
  wire complete = voice == '0 && tick == LOAD_LEVEL;
  wire add_half = &voice[3:1] && tick == LOAD_LEVEL;
  wire [14:0] addend = add_half ? queued[15:1] : {{7{level_q[7]}}, level_q};
  wire unused = queued[0];

  always_ff @(posedge clk) begin
    if (rst) sample_o <= '0;
    else if (complete) sample_o <= clip(mix_q);

    if (rst || complete) mix_q <= '0;
    else if (add_half || tick < TICK_BITS'(volume_q))
      mix_q <= mix_q + {{(MIX_BITS - 15) {addend[14]}}, addend};
  end

`ifdef ASSERTIONS
  always_ff @(posedge clk)
    if (!rst && !$past(rst) && time_q != (TICK_BITS + 4)'(LOAD_LEVEL) + 1'b1)
      sample_holds_for_1024_clocks : assert ($stable(sample_o));
`endif
endmodule
