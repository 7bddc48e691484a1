// A Spartan-6's 18-kbit block RAM, in the modes that our flow uses: write first, with no output
// register. Any other mode stops the build.
`default_nettype none
`include "tests/boards/netlist/cells/contents.svh"

// verilog_format: off
module RAMB16BWER (
    input wire CLKA, CLKB, ENA, ENB, RSTA, RSTB, REGCEA, REGCEB,
    input wire [13:0] ADDRA, ADDRB,
    input wire [3:0] WEA, WEB, DIPA, DIPB,
    input wire [31:0] DIA, DIB,
    output wire [31:0] DOA, DOB,
    output wire [3:0] DOPA, DOPB
);
  parameter WRITE_MODE_A = "WRITE_FIRST", WRITE_MODE_B = "WRITE_FIRST", RSTTYPE = "SYNC";
  parameter EN_RSTRAM_A = "TRUE", EN_RSTRAM_B = "TRUE";
  parameter RST_PRIORITY_A = "CE", RST_PRIORITY_B = "CE";
  parameter int DATA_WIDTH_A = 0, DATA_WIDTH_B = 0, DOA_REG = 0, DOB_REG = 0;
  parameter INIT_A = 36'h0, INIT_B = 36'h0, SRVAL_A = 36'h0, SRVAL_B = 36'h0;
  `XILINX_PARAMETERS
  // verilog_format: on
  localparam int BITS = $bits({INIT_A, INIT_B, SRVAL_A, SRVAL_B});

  if (WRITE_MODE_A != "WRITE_FIRST" || WRITE_MODE_B != "WRITE_FIRST" || RSTTYPE != "SYNC" ||
      EN_RSTRAM_A != "TRUE" || EN_RSTRAM_B != "TRUE" || RST_PRIORITY_A != "CE" ||
      RST_PRIORITY_B != "CE" || DOA_REG != 0 || DOB_REG != 0 || BITS != 4 * 36 ||
      {INIT_A, INIT_B, SRVAL_A, SRVAL_B} != 0) begin : g_refused
    $fatal(1, "this mode of RAMB16BWER is not modelled, or a value is not 36 bits wide");
  end

  block_ram #(
      .WIDTH_A(DATA_WIDTH_A),
      .WIDTH_B(DATA_WIDTH_B == 0 ? 1 : DATA_WIDTH_B),  // 0 is a port that is not used
      .DATA   (`XILINX_DATA),
      .PARITY (`XILINX_PARITY)
  ) u_ram (
      .clk_a    (CLKA),
      .clk_b    (CLKB),
      .enable_i ({ENB, ENA}),
      .reset_i  ({RSTB, RSTA}),
      .address_i({ADDRB, ADDRA}),
      .write_i  ({WEB, WEA}),
      .data_i   ({DIB, DIA}),
      .parity_i ({DIPB, DIPA}),
      .data_o   ({DOB, DOA}),
      .parity_o ({DOPB, DOPA})
  );
endmodule
