// Clears the branch predictor, as an FPGA's configuration does. SEED fills everything else with
// junk, but junk here would move every count of cycles by a few. The CPU's own bench leaves it in.
`default_nettype none

module power_up;
  initial begin
    foreach (u_core.u_cpu.u_fetch.u_predictor.u_table.words[i])
    u_core.u_cpu.u_fetch.u_predictor.u_table.words[i] = '0;
    u_core.u_cpu.m_retires_q = 1'b0;  // or the first clock would write an entry
  end
endmodule

bind soc power_up u_power_up ();
