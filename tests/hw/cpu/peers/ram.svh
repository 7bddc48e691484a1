// Part of bench.sv: a peer's RAM.

localparam int CACHE_BYTES = 0;
assign reply = '0;

function automatic int unsigned dut_slowness();
  dut_slowness = 1;
endfunction

function automatic void dut_poke_ram(int unsigned index, int unsigned value);
  u_core.u_ram.words[index] = value;
endfunction

function automatic int unsigned dut_peek_ram(int unsigned index);
  dut_peek_ram = u_core.u_ram.words[index];
endfunction
