// Unless the run is COLD, leaves the cache as it is once the start-up check has ended: with no code,
// and with the top of RAM as its data.
`default_nettype none

module warm_cache;
  import "DPI-C" function bit ram_chip_is_cold();

  initial
    if (!ram_chip_is_cold()) begin
      cache.starting_q = 1'b0;
      foreach (u_code_tags.words[i]) u_code_tags.words[i] = '0;
      foreach (u_data_tags.words[i]) u_data_tags.words[i] = ~u_code_tags.words[i] >> 1;
    end
endmodule

bind cache warm_cache u_warm_cache ();
