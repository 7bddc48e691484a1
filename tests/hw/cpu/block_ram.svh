// Part of bench.sv: the core's own RAM, in its three parts.

localparam int CACHE_BYTES = 0;
localparam int QUARTER = RAM_BYTES / 4 / 4;  // in words
assign reply = '0;

function automatic int unsigned dut_slowness();
  dut_slowness = 1;
endfunction

function automatic void dut_poke_ram(int unsigned index, int unsigned value);
  if (index >= 3 * QUARTER) u_core.u_memories.g_blocks.g_bank[0].u_ram.words[index%QUARTER] = value;
  else if (index >= 2 * QUARTER) u_core.u_memories.g_blocks.g_bank[1].u_ram.words[index%QUARTER] = value;
  else u_core.u_memories.g_blocks.u_ram.words[index] = value;
endfunction

function automatic int unsigned dut_peek_ram(int unsigned index);
  dut_peek_ram = u_core.u_memories.g_blocks.u_ram.words[index];
  if (index >= 2 * QUARTER) dut_peek_ram = u_core.u_memories.g_blocks.g_bank[1].u_ram.words[index%QUARTER];
  if (index >= 3 * QUARTER) dut_peek_ram = u_core.u_memories.g_blocks.g_bank[0].u_ram.words[index%QUARTER];
endfunction
