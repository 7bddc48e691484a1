// For Yosys's techmap: a LUT as the look-up that it is, which simulates without branches.
(* techmap_celltype = "LUT1 LUT2 LUT3 LUT4 LUT5 LUT6" *)
module look_up (output O, input I0, I1, I2, I3, I4, I5);
  parameter INIT = 0;
  parameter _TECHMAP_CELLTYPE_ = "LUT6";
  localparam INPUTS = _TECHMAP_CELLTYPE_[7:0] - "0";

  wire [5:0] inputs = {I5, I4, I3, I2, I1, I0};

  \$lut #(.WIDTH(INPUTS), .LUT(INIT)) _TECHMAP_REPLACE_ (.A(inputs[INPUTS-1:0]), .Y(O));
endmodule
