// Stands in for hw/core.sv, with another CPU: the one that the macro PEER names. Its memory answers
// in the clock in which it is asked, which is kinder than block RAM.
`default_nettype none

module core #(
    parameter int RAM_BYTES   = 131072,
    parameter int CACHE_BYTES = 0
) (
    input  wire                              clk,
    input  wire                              rst,
    input  wire                              frame_irq_i,
    input  wire                              timer_irq_i,
    output bus_pkg::request_t                bus_o,
    input  wire                       [31:0] bus_rdata_i,
    output bus_pkg::line_request_t           line_o,
    input  wire bus_pkg::line_reply_t        line_i,
    input  wire                       [ 1:0] lent_i,
    input  wire                       [14:0] vram_addr_i,
    output logic                      [31:0] vram_data_o
);
  localparam int RESET_CLOCKS = 8;

  logic [31:2] fetch_addr, addr;
  logic [31:0] store_data;
  logic [3:0] store_lanes;
  logic [RESET_CLOCKS-1:0] resetting_q;

  wire resetting = rst || resetting_q[0];
  wire to_ram = addr < RAM_BYTES / 4;

  generate
    if (1) begin : u_ram  // verilog_lint: waive generate-label-prefix
      logic [3:0][7:0] words[RAM_BYTES/4];
    end
  endgenerate

  `PEER u_peer (
      .clk,
      .rst          (resetting),
      .fetch_addr_o (fetch_addr),
      .instr_i      (u_ram.words[fetch_addr]),
      .data_addr_o  (addr),
      .store_lanes_o(store_lanes),
      .store_data_o (store_data),
      .load_data_i  (u_ram.words[addr])
  );

  always_ff @(posedge clk) begin
    resetting_q <= rst ? '1 : resetting_q >> 1;
    for (int lane = 0; lane < 4; lane++)
    if (!resetting && to_ram && store_lanes[lane]) u_ram.words[addr][lane] <= store_data[8*lane+:8];
    bus_o <= {
      1'b0,
      !resetting && !to_ram && store_lanes != 0,
      addr[bus_pkg::ADDR_BITS-1:2],
      2'b0,
      store_data
    };
  end
endmodule
