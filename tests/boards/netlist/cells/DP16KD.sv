// An ECP5's 18-kbit block RAM, in the modes that our flow uses: no output register, and no reset.
// Any other stops the run. A port that writes reads junk, since our RAMs promise no more.
`default_nettype none
`include "tests/boards/netlist/cells/contents.svh"

// Its buses are single pins.
`define ADDRESS(p) p``13, p``12, p``11, p``10, p``9, p``8, `EIGHT(p,)
`define WORD(p) p``17, p``16, p``15, p``14, `ADDRESS(p)

// verilog_format: off
module DP16KD (
    input wire CLKA, CEA, OCEA, WEA, RSTA, CSA2, CSA1, CSA0,
    input wire ADA13, ADA12, ADA11, ADA10, ADA9, ADA8, ADA7, ADA6, ADA5, ADA4, ADA3, ADA2, ADA1,
        ADA0,
    input wire DIA17, DIA16, DIA15, DIA14, DIA13, DIA12, DIA11, DIA10, DIA9, DIA8, DIA7, DIA6,
        DIA5, DIA4, DIA3, DIA2, DIA1, DIA0,
    output wire DOA17, DOA16, DOA15, DOA14, DOA13, DOA12, DOA11, DOA10, DOA9, DOA8, DOA7, DOA6,
        DOA5, DOA4, DOA3, DOA2, DOA1, DOA0,
    input wire CLKB, CEB, OCEB, WEB, RSTB, CSB2, CSB1, CSB0,
    input wire ADB13, ADB12, ADB11, ADB10, ADB9, ADB8, ADB7, ADB6, ADB5, ADB4, ADB3, ADB2, ADB1,
        ADB0,
    input wire DIB17, DIB16, DIB15, DIB14, DIB13, DIB12, DIB11, DIB10, DIB9, DIB8, DIB7, DIB6,
        DIB5, DIB4, DIB3, DIB2, DIB1, DIB0,
    output wire DOB17, DOB16, DOB15, DOB14, DOB13, DOB12, DOB11, DOB10, DOB9, DOB8, DOB7, DOB6,
        DOB5, DOB4, DOB3, DOB2, DOB1, DOB0
);
  parameter int DATA_WIDTH_A = 18, DATA_WIDTH_B = 18;
  parameter REGMODE_A = "NOREG", REGMODE_B = "NOREG";
  parameter WRITEMODE_A = "NORMAL", WRITEMODE_B = "NORMAL";
  parameter CSDECODE_A = "0b000", CSDECODE_B = "0b000", CLKAMUX = "CLKA", CLKBMUX = "CLKB";
  parameter RESETMODE = "SYNC", ASYNC_RESET_RELEASE = "SYNC", GSR = "AUTO";
  `LATTICE_PARAMETERS
  // verilog_format: on
  if (REGMODE_A != "NOREG" || REGMODE_B != "NOREG" || CSDECODE_A != "0b000" ||
      CSDECODE_B != "0b000" || CLKAMUX != "CLKA" || CLKBMUX != "CLKB") begin : g_refused
    $fatal(1, "this mode of DP16KD is not modelled");
  end

  always_comb if (RSTA || RSTB) $fatal(1, "the reset of DP16KD is not modelled");

  // The contents are 18-bit words, 20 bits apart. In a word, each byte is followed by its ninth bit.
  localparam logic [20479:0] CONTENTS = `LATTICE_CONTENTS;

  wire [1:0][17:0] in = {`WORD(DIB), `WORD(DIA)};
  wire [1:0][31:0] data;
  wire [1:0][3:0] parity;

  // At 18 bits, the two lowest address pins enable the bytes.
  wire [1:0] bytes_a = !WEA ? 2'b0 : DATA_WIDTH_A == 18 ? {ADA1, ADA0} : 2'b01;
  wire [1:0] bytes_b = !WEB ? 2'b0 : DATA_WIDTH_B == 18 ? {ADB1, ADB0} : 2'b01;

  block_ram #(
      .WIDTH_A(DATA_WIDTH_A),
      .WIDTH_B(DATA_WIDTH_B),
      .WRITE_FIRST(1'b0)
  ) u_ram (
      .clk_a    (CLKA),
      .clk_b    (CLKB),
      .enable_i ({CEB && {CSB2, CSB1, CSB0} == 0, CEA && {CSA2, CSA1, CSA0} == 0}),
      .reset_i  (2'b00),
      .address_i({`ADDRESS(ADB), `ADDRESS(ADA)}),
      .write_i  ({4'(bytes_b), 4'(bytes_a)}),
      .data_i   ({32'({in[1][16:9], in[1][7:0]}), 32'({in[0][16:9], in[0][7:0]})}),
      .parity_i ({4'({in[1][17], in[1][8]}), 4'({in[0][17], in[0][8]})}),
      .data_o   (data),
      .parity_o (parity)
  );

  initial begin
    for (int i = 0; i < 2048; i++)
    {u_ram.parity[i], u_ram.data[8*i+:8]} = CONTENTS[i/2*20+i%2*9+:9];
  end

  assign {`WORD(DOA)} = {parity[0][1], data[0][15:8], parity[0][0], data[0][7:0]};
  assign {`WORD(DOB)} = {parity[1][1], data[1][15:8], parity[1][0], data[1][7:0]};
endmodule
