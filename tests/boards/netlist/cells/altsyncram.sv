// Intel's block RAM, in the modes that our export uses: port A on clock0 and port B on clock1, with
// unregistered outputs. The defaults are Quartus's, and any other mode stops the build. A read that
// meets a write gives junk.
`default_nettype none

// verilog_lint: waive-start parameter-name-style
// verilog_format: off
module altsyncram #(
    parameter lpm_type = "altsyncram", operation_mode = "BIDIR_DUAL_PORT", init_file = "UNUSED",
    parameter address_reg_b = "CLOCK1", indata_reg_b = "CLOCK1",
    parameter wrcontrol_wraddress_reg_b = "CLOCK1",
    parameter outdata_reg_a = "UNREGISTERED", outdata_reg_b = "UNREGISTERED",
    parameter read_during_write_mode_mixed_ports = "DONT_CARE",
    parameter int numwords_a = 0, widthad_a = 1, width_a = 1, width_byteena_a = 1, byte_size = 0,
    parameter int numwords_b = 0, widthad_b = 1, width_b = 1
) (
    input wire clock0, clocken0, wren_a, clock1, clocken1, wren_b,
    input wire [widthad_a-1:0] address_a, address_b,
    input wire [width_byteena_a-1:0] byteena_a,
    input wire [width_a-1:0] data_a, data_b,
    output logic [width_a-1:0] q_a, q_b
);
  // verilog_format: on
  localparam int LANE = width_a / width_byteena_a;

  if ((operation_mode != "BIDIR_DUAL_PORT" && operation_mode != "DUAL_PORT") ||
      address_reg_b != "CLOCK1" ||
      outdata_reg_a != "UNREGISTERED" || outdata_reg_b != "UNREGISTERED" || width_a != width_b ||
      numwords_a != numwords_b || numwords_a != 2 ** widthad_a || widthad_a != widthad_b ||
      (width_byteena_a > 1 && LANE != byte_size)) begin : g_refused
    $fatal(1, "this mode of altsyncram is not modelled");
  end

  logic [width_a-1:0] words[numwords_a];

  // A Memory Initialization File: its header, then "ADDRESS : WORD;" for every word.
  initial begin
    if (init_file != "UNUSED") begin
      int file, width, depth, address;
      logic [width_a-1:0] word;
      file = $fopen(init_file, "r");
      if ($fscanf(
              file,
              "WIDTH=%d; DEPTH=%d; ADDRESS_RADIX=HEX; DATA_RADIX=HEX; CONTENT BEGIN",
              width,
              depth
          ) != 2 || width != width_a || depth != numwords_a)
        $fatal(1, "%s is missing, or is not for this RAM", init_file);
      for (int i = 0; i < depth; i++) begin
        if ($fscanf(file, " %h : %h;", address, word) != 2) $fatal(1, "%s ends early", init_file);
        words[address] = word;
      end
    end
  end

  always @(posedge clock0) begin
    if (clocken0) begin
      for (int lane = 0; lane < width_byteena_a; lane++) begin
        if (wren_a && (width_byteena_a == 1 || byteena_a[lane]))
          words[address_a][LANE*lane+:LANE] <= data_a[LANE*lane+:LANE];
      end
      if (operation_mode != "DUAL_PORT") q_a <= wren_a ? width_a'($urandom) : words[address_a];
    end
  end

  always @(posedge clock1) begin
    if (clocken1) begin
      if (wren_b) $fatal(1, "a write through port B is not modelled");
      q_b <= clocken0 && wren_a && address_a == address_b ? width_a'($urandom) : words[address_b];
    end
  end
endmodule
