// A wire that takes 4 ns. Yosys's LUT mapper knows nothing of the long way to and from the blocks of a
// large RAM, and would save area by making the logic on those paths deep. A flow puts this cell on
// the RAM's ports while it maps, and then takes it out.
(* abc9_box *)
module long_wire (
    input  A,
    output Y
);
  specify
    (A => Y) = 4000;
  endspecify
endmodule
