// hw/lib/ram_dual.sv as Intel's altsyncram. The images are .mif files, beside the Quartus project.
`default_nettype none

module ram_dual #(
    parameter int WORDS = 1024,
    parameter     IMAGE = ""
) (
    input wire clk,

    input  wire [$clog2(WORDS)-1:0] a_addr_i,
    input  wire [              3:0] a_write_i,
    input  wire [             31:0] a_data_i,
    output wire [             31:0] a_data_o,

    input  wire                     b_read_i,
    input  wire [$clog2(WORDS)-1:0] b_addr_i,
    output wire [             31:0] b_data_o
);
  // Each name is given whole: a choice between two strings would pad the shorter with zeros.
  `define ALTSYNCRAM(file) \
  altsyncram #( \
      .lpm_type("altsyncram"), \
      .operation_mode("BIDIR_DUAL_PORT"), \
      .init_file(file), \
      .numwords_a(WORDS), .widthad_a($clog2(WORDS)), .width_a(32), .width_byteena_a(4), .byte_size(8), \
      .numwords_b(WORDS), .widthad_b($clog2(WORDS)), .width_b(32), \
      .address_reg_b("CLOCK1"), .indata_reg_b("CLOCK1"), .wrcontrol_wraddress_reg_b("CLOCK1"), \
      .outdata_reg_a("UNREGISTERED"), .outdata_reg_b("UNREGISTERED"), \
      .read_during_write_mode_mixed_ports("DONT_CARE") \
  ) u_blocks ( \
      .clock0(clk), .clocken0(1'b1), .address_a(a_addr_i), .wren_a(|a_write_i), .byteena_a(a_write_i), \
      .data_a(a_data_i), .q_a(a_data_o), \
      .clock1(clk), .clocken1(b_read_i), .address_b(b_addr_i), .wren_b(1'b0), .data_b(32'b0), \
      .q_b(b_data_o) \
  );

  if (IMAGE == "firmware.mem.1") begin : g_top_bank
    `ALTSYNCRAM("firmware1.mif")
  end else if (IMAGE == "firmware.mem.2") begin : g_next_bank
    `ALTSYNCRAM("firmware2.mif")
  end else if (IMAGE != "") begin : g_program
    `ALTSYNCRAM("firmware.mif")
  end else begin : g_blank
    `ALTSYNCRAM("UNUSED")
  end
  `undef ALTSYNCRAM
endmodule
