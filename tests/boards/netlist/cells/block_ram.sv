// What the 18-kbit block RAMs of Xilinx and Lattice have in common: two ports of 1 to 36 bits, each
// with its own clock, whose addresses count data bits; every eight of those have a parity bit.
// A read that meets the other port's write gives junk.
`default_nettype none

module block_ram #(
    parameter int WIDTH_A = 1,
    parameter int WIDTH_B = 1,
    parameter logic WRITE_FIRST = 1,  // a port's own write shows at its output; if not, junk does
    parameter logic [16383:0] DATA = 0,
    parameter logic [2047:0] PARITY = 0
) (
    input wire clk_a,
    input wire clk_b,
    input wire [1:0] enable_i,  // port A is 0 in each of these
    input wire [1:0] reset_i,  // of the output, to zero
    input wire [1:0][13:0] address_i,
    input wire [1:0][3:0] write_i,  // a bit for each byte
    input wire [1:0][31:0] data_i,
    input wire [1:0][3:0] parity_i,
    output wire [1:0][31:0] data_o,
    output wire [1:0][3:0] parity_o
);
  localparam int BITS_A = WIDTH_A - WIDTH_A / 9, BITS_B = WIDTH_B - WIDTH_B / 9;
  localparam int WIDER = BITS_A > BITS_B ? BITS_A : BITS_B;

  logic [16383:0] data = DATA;
  logic [ 2047:0] parity = PARITY;

  for (genvar p = 0; p < 2; p++) begin : g_port
    localparam int BITS = p == 0 ? BITS_A : BITS_B;
    localparam int LANES = (BITS + 7) / 8, LANE_BITS = BITS / LANES;

    wire clk = p == 0 ? clk_a : clk_b;
    logic [31:0] data_q = '0;
    logic [3:0] parity_q = '0;

    // The array is written at once, so that the same port reads the new value.
    always @(posedge clk) begin
      if (enable_i[p]) begin
        automatic int at = int'(address_i[p]) & ~(BITS - 1);
        for (int lane = 0; lane < LANES; lane++) begin
          if (write_i[p][lane]) begin
            data[at+8*lane+:LANE_BITS] = data_i[p][8*lane+:LANE_BITS];
            if (BITS >= 8) parity[at/8+lane] = parity_i[p][lane];
          end
        end
        data_q   <= 32'(data[at+:BITS]);
        parity_q <= BITS >= 8 ? 4'(parity[at/8+:LANES]) : '0;
        if ((enable_i[1-p] && write_i[1-p] != 0 && (address_i[0] ^ address_i[1]) < WIDER) ||
            (!WRITE_FIRST && write_i[p] != 0))
          {parity_q, data_q} <= {4'($urandom), $urandom};
        if (reset_i[p]) {parity_q, data_q} <= '0;
      end
    end

    assign data_o[p]   = data_q;
    assign parity_o[p] = parity_q;
  end
endmodule
