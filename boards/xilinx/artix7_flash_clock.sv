// The configuration flash's clock has no pin of its own on an Artix-7; STARTUPE2 reaches it.
// SAVES=0 leaves it out.
`default_nettype none

module artix7_flash_clock (
    input wire sck_i
);
  generate
    if (board_pkg::SAVES != 0) begin : g_saves
      STARTUPE2 u_startup (
          .USRCCLKO (sck_i),
          .USRCCLKTS(1'b0),
          .USRDONEO (1'b1),
          .USRDONETS(1'b1),
          .CLK      (1'b0),
          .GSR      (1'b0),
          .GTS      (1'b0),
          .KEYCLEARB(1'b1),
          .PACK     (1'b0)
      );
    end else begin : g_no_saves
      wire unused = sck_i;
    end
  endgenerate
endmodule
