// The ports of a primitive that Yosys does not know. Quartus has its own.
module cycloneii_asmiblock (
    input  dclkin,
    input  scein,
    input  sdoin,
    input  oe,
    output data0out
);
endmodule
