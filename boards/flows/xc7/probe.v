// A router's trial: what older ones get wrong, in a design that routes in seconds.
module top (
    input clk
);
  wire feedback, unbuffered, divided;
  reg toggle_q;

  PLLE2_BASE #(.CLKIN1_PERIOD(10.0), .CLKFBOUT_MULT(9), .CLKOUT0_DIVIDE(9), .CLKFBOUT_PHASE(0.0), .CLKOUT0_PHASE(0.0))
      u_pll (.CLKIN1(clk), .RST(1'b0), .PWRDWN(1'b0), .CLKFBIN(feedback), .CLKFBOUT(feedback), .CLKOUT0(unbuffered));
  BUFG u_buffer (.I(unbuffered), .O(divided));

  always @(posedge divided) toggle_q <= !toggle_q;

  STARTUPE2 u_startup (.USRCCLKO(toggle_q), .USRCCLKTS(1'b0), .USRDONEO(1'b1), .USRDONETS(1'b1),
      .CLK(1'b0), .GSR(1'b0), .GTS(1'b0), .KEYCLEARB(1'b1), .PACK(1'b0));
endmodule
