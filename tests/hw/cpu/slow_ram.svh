// Part of bench.sv: RAM behind a cache so small that it is always missing. The RAM keeps to the
// line bus's rules, and otherwise takes as long as it likes.

localparam int CACHE_BYTES = 256, LINES = CACHE_BYTES / 16;
logic [15:0] halves[RAM_BYTES/2];
int moved_q, rest_q;

always @(posedge clk) begin
  reply <= {2'b0, 16'($urandom)};
  if (rest_q > 0) begin
    rest_q <= rest_q - 1;
  end else if (moved_q == 8) begin
    reply.done <= 1'b1;
    {moved_q, rest_q} <= {32'd0, 32'd2};
  end else if ((request.read || request.write) && $urandom % 4 != 0) begin
    if (request.write) halves[{request.line, 3'(moved_q)}] <= request.data;
    else reply.data <= halves[{request.line, 3'(moved_q)}];
    reply.step <= 1'b1;
    {moved_q, rest_q} <= {moved_q + 32'd1, request.write ? 32'd2 : 32'd0};
  end
  if (!request.read && !request.write) rest_q <= 1;
end

function automatic int unsigned dut_slowness();
  dut_slowness = 16;
endfunction

// Filling the RAM leaves the cache as the start-up check and its reset would, holding the first lines.
function automatic void dut_poke_ram(int unsigned index, int unsigned value);
  {halves[2*index+1], halves[2*index]} = value;
  if (index < CACHE_BYTES / 4) begin
    u_core.u_memories.g_chip.u_cache.u_data.words[index] = value;
    u_core.u_memories.g_chip.u_cache.u_data_tags.words[index/4] = '0;
    u_core.u_memories.g_chip.u_cache.u_code_tags.words[index/4] = '0;
    u_core.u_memories.g_chip.u_cache.state_q = u_core.u_memories.g_chip.u_cache.state_q.first();
    {u_core.u_memories.g_chip.u_cache.starting_q, u_core.u_memories.g_chip.u_cache.sweeping_q} = '0;
    u_core.u_memories.g_chip.u_cache.looked_q = '0;
    {reply, moved_q, rest_q} = '0;
  end
endfunction

function automatic int unsigned dut_peek_ram(int unsigned index);
  dut_peek_ram = {halves[2*index+1], halves[2*index]};
  if (32'(u_core.u_memories.g_chip.u_cache.u_data_tags.words[index/4%LINES]) % (RAM_BYTES / CACHE_BYTES) ==
      4 * index / CACHE_BYTES)
    dut_peek_ram = u_core.u_memories.g_chip.u_cache.u_data.words[index%(CACHE_BYTES/4)];
endfunction
