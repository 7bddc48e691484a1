// For Yosys's techmap: a LUT as the look-up that it is, which simulates without branches.
module LUT4 (output Z, input A, B, C, D);
  parameter INIT = 0;

  \$lut #(.WIDTH(4), .LUT(INIT)) _TECHMAP_REPLACE_ (.A({D, C, B, A}), .Y(Z));
endmodule
