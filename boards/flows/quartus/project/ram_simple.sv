// hw/lib/ram_simple.sv as Intel's altsyncram. Lanes are bytes of 8 or 9 bits.
`default_nettype none

module ram_simple #(
    parameter int WIDTH = 8,
    parameter int LANES = 1,
    parameter int WORDS = 256
) (
    input wire                     clk_write,
    input wire [        LANES-1:0] write_i,
    input wire [$clog2(WORDS)-1:0] write_addr_i,
    input wire [        WIDTH-1:0] write_data_i,

    input  wire                     clk_read,
    input  wire                     read_i,
    input  wire [$clog2(WORDS)-1:0] read_addr_i,
    output wire [        WIDTH-1:0] read_data_o
);
  altsyncram #(
      .lpm_type("altsyncram"),
      .operation_mode("DUAL_PORT"),
      .numwords_a(WORDS),
      .widthad_a($clog2(WORDS)),
      .width_a(WIDTH),
      .width_byteena_a(LANES),
      .byte_size(LANES > 1 ? WIDTH / LANES : 8),
      .numwords_b(WORDS),
      .widthad_b($clog2(WORDS)),
      .width_b(WIDTH),
      .address_reg_b("CLOCK1"),
      .outdata_reg_b("UNREGISTERED"),
      .read_during_write_mode_mixed_ports("DONT_CARE")
  ) u_blocks (
      .clock0(clk_write),
      .clocken0(1'b1),
      .address_a(write_addr_i),
      .wren_a(|write_i),
      .byteena_a(LANES > 1 ? write_i : '1),
      .data_a(write_data_i),
      .clock1(clk_read),
      .clocken1(read_i),
      .address_b(read_addr_i),
      .q_b(read_data_o)
  );
endmodule
