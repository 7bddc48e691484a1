// An Artix-7's 18-kbit block RAM, in the modes that our flow uses: true dual port, write first, with
// no output register. Any other mode stops the build.
`default_nettype none
`include "tests/boards/netlist/cells/contents.svh"

// verilog_format: off
module RAMB18E1 (
    input wire CLKARDCLK, CLKBWRCLK, ENARDEN, ENBWREN, RSTRAMARSTRAM, RSTRAMB,
    input wire REGCEAREGCE, REGCEB, RSTREGARSTREG, RSTREGB,
    input wire [13:0] ADDRARDADDR, ADDRBWRADDR,
    input wire [1:0] WEA,
    input wire [3:0] WEBWE,
    input wire [15:0] DIADI, DIBDI,
    input wire [1:0] DIPADIP, DIPBDIP,
    output wire [15:0] DOADO, DOBDO,
    output wire [1:0] DOPADOP, DOPBDOP
);
  parameter RAM_MODE = "TDP", WRITE_MODE_A = "WRITE_FIRST", WRITE_MODE_B = "WRITE_FIRST";
  parameter int READ_WIDTH_A = 0, READ_WIDTH_B = 0, WRITE_WIDTH_A = 0, WRITE_WIDTH_B = 0;
  parameter int DOA_REG = 0, DOB_REG = 0, INIT_A = 0, INIT_B = 0, SRVAL_A = 0, SRVAL_B = 0;
  `XILINX_PARAMETERS
  // verilog_format: on

  // A width of 0 is a direction that is not used.
  localparam int WIDTH_A = READ_WIDTH_A | WRITE_WIDTH_A, WIDTH_B = READ_WIDTH_B | WRITE_WIDTH_B;

  if (RAM_MODE != "TDP" || WRITE_MODE_A != "WRITE_FIRST" || WRITE_MODE_B != "WRITE_FIRST" ||
      (DOA_REG | DOB_REG | INIT_A | INIT_B | SRVAL_A | SRVAL_B) != 0 ||
      (READ_WIDTH_A != 0 && WRITE_WIDTH_A != 0 && READ_WIDTH_A != WRITE_WIDTH_A) ||
      (READ_WIDTH_B != 0 && WRITE_WIDTH_B != 0 && READ_WIDTH_B != WRITE_WIDTH_B)) begin : g_refused
    $fatal(1, "this mode of RAMB18E1 is not modelled");
  end

  wire [1:0][31:0] data;
  wire [1:0][ 3:0] parity;

  block_ram #(
      .WIDTH_A(WIDTH_A),
      .WIDTH_B(WIDTH_B),
      .DATA   (`XILINX_DATA),
      .PARITY (`XILINX_PARITY)
  ) u_ram (
      .clk_a    (CLKARDCLK),
      .clk_b    (CLKBWRCLK),
      .enable_i ({ENBWREN, ENARDEN}),
      .reset_i  ({RSTRAMB || READ_WIDTH_B == 0, RSTRAMARSTRAM || READ_WIDTH_A == 0}),
      .address_i({ADDRBWRADDR, ADDRARDADDR}),
      .write_i  ({WRITE_WIDTH_B == 0 ? 4'b0 : WEBWE, WRITE_WIDTH_A == 0 ? 4'b0 : 4'(WEA)}),
      .data_i   ({32'(DIBDI), 32'(DIADI)}),
      .parity_i ({4'(DIPBDIP), 4'(DIPADIP)}),
      .data_o   (data),
      .parity_o (parity)
  );

  assign {DOPBDOP, DOBDO, DOPADOP, DOADO} = {
    parity[1][1:0], data[1][15:0], parity[0][1:0], data[0][15:0]
  };
endmodule
