// The video engine with its video RAM, and flip-flops on the bus where the CPU would have them.
`default_nettype none

module video_bench #(
    parameter int MODE = 0
) (
    input wire clk,
    input wire clk_pix,
    input wire rst_i,

    // A store to video RAM, or an access to the registers, which takes place a clock later.
    input  wire         read_i,
    input  wire         write_i,
    input  wire         store_i,
    input  wire  [16:0] addr_i,
    input  wire  [31:0] data_i,
    output logic [31:0] data_o,
    output logic        frame_irq_o,
    output logic        read_pads_o,

    output logic [11:0] rgb_o,
    output logic        hsync_o,
    output logic        vsync_o,
    output logic        visible_o
);
  localparam int BANK_BITS = $clog2(regs_pkg::FACTS_BANK_BYTES / 4);

  logic rst_q = 1'b1;
  bus_pkg::request_t bus_q;
  video_pkg::address_t vram_addr;
  logic [1:0] lent;
  logic [31:0] vram_data;

  always_ff @(posedge clk) begin
    rst_q <= rst_i;
    bus_q <= {read_i, write_i, addr_i[bus_pkg::ADDR_BITS-1:0], data_i};
  end

  // One RAM stands for hw/memory/memories.sv's three.
  wire [3:0] banks = {1'b0, lent, 1'b0};
  wire is_lent = banks[vram_addr[BANK_BITS+:2]];

  ram_dual #(
      .WORDS(2 ** (BANK_BITS + 2))
  ) u_vram (
      .clk,
      .a_addr_i (addr_i[16:2]),
      .a_write_i({4{store_i}}),
      .a_data_i (data_i),
      .a_data_o (),
      .b_read_i (1'b1),
      .b_addr_i (is_lent ? vram_addr : vram_addr % 15'(regs_pkg::VRAM_BYTES / 4)),
      .b_data_o (vram_data)
  );

  video #(
      .MODE(MODE)
  ) u_video (
      .clk,
      .clk_pix,
      .rst        (rst_q),
      .cpu_rst_i  (rst_q),
      .lent_o     (lent),
      .bus_i      (bus_q),
      .bus_rdata_o(data_o),
      .frame_irq_o,
      .read_pads_o,
      .vram_addr_o(vram_addr),
      .vram_data_i(vram_data),
      .rgb_o,
      .hsync_o,
      .vsync_o,
      .visible_o
  );
endmodule
