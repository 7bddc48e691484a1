// Brings signals from a pin or another clock into clk, through two flip-flops each.
// The bits are independent: two that change together may arrive a clock apart.
`default_nettype none

module synchroniser #(
    parameter int WIDTH = 1
) (
    input  wire              clk,
    input  wire  [WIDTH-1:0] async_i,  // may change at any time
    output logic [WIDTH-1:0] sync_o    // the same, two or three clocks later
);
  (* ASYNC_REG = "TRUE" *) logic [WIDTH-1:0] first_q, second_q;

  always_ff @(posedge clk) begin
    first_q  <= async_i;
    second_q <= first_q;
  end

  assign sync_o = second_q;
endmodule
