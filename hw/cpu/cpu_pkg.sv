// The instruction set's numbers, and the types that the CPU's parts share.
package cpu_pkg;
  // funct3 of the integer operations.
  localparam logic [2:0] ADD = 3'd0, SLL = 3'd1, SLT = 3'd2, SLTU = 3'd3, SRL = 3'd5;

  // The low two bits of funct3 in a load or a store.
  localparam logic [1:0] BYTE = 2'd0, HALF = 2'd1, WORD = 2'd2;

  // mcause, with its interrupt bit moved down to bit 4.
  typedef enum logic [4:0] {
    JUMP_MISALIGNED  = 5'h00,
    FETCH_FAULT      = 5'h01,
    ILLEGAL          = 5'h02,
    BREAKPOINT       = 5'h03,
    LOAD_MISALIGNED  = 5'h04,
    LOAD_FAULT       = 5'h05,
    STORE_MISALIGNED = 5'h06,
    STORE_FAULT      = 5'h07,
    ECALL            = 5'h0b,
    TIMER_IRQ        = 5'h17,
    FRAME_IRQ        = 5'h1b
  } cause_e;

  typedef enum logic [3:0] {
    MCYCLE,
    MCYCLEH,
    MINSTRET,
    MINSTRETH,
    MTVEC,
    MSCRATCH,
    MEPC,
    MTVAL,
    MSTATUS,
    MISA,
    MIE,
    MIP,
    MCAUSE,
    CSR_ZERO,
    CSR_ABSENT
  } csr_e;
  localparam logic [1:0] CSR_IN_RAM = 2'b01;  // the top bits of MTVEC to MTVAL

  // Where rd's value comes from. The first six are known in X; the rest are late, and known in M.
  typedef enum logic [3:0] {
    FROM_SUM        = 4'd0,
    FROM_LESS       = 4'd1,
    FROM_LOGIC      = 4'd2,
    FROM_SHIFT      = 4'd3,
    FROM_ADDRESS    = 4'd4,
    FROM_LINK       = 4'd5,
    FROM_LOAD       = 4'd8,
    FROM_CSR        = 4'd9,
    FROM_MULTIPLIER = 4'd10,
    FROM_DIVIDER    = 4'd11
  } result_e;
  localparam int LATE_BIT = 3;

  // What an instruction does in X.
  typedef struct packed {
    logic [2:0] funct3;
    result_e    result;
    logic       writes_rd;    // never for x0
    logic       subtract;
    logic       signed_op;    // for a comparison or a right shift
    logic       pc_relative;  // the address is pc + immediate, and not rs1 + immediate
    logic       jump;
    logic       branch;
    logic       store;
    logic       refetch;      // what was fetched behind this instruction may be out of date
    logic       fence_i;
    logic       wfi;
    logic       mret;
    logic       writes_csr;
    csr_e       csr;
    logic       exception;    // if set, nothing above counts
    cause_e     cause;
  } control_t;

  // A write to the registers, on its way down the pipeline.
  typedef struct packed {
    logic        valid;
    logic [4:0]  rd;
    logic [31:0] value;
  } write_t;

  // What the predictor knew of an instruction, which it gets back to learn from.
  typedef struct packed {
    logic       known;
    logic [1:0] confidence;  // that it jumps
  } history_t;

  // What an instruction really did.
  typedef struct packed {
    logic        valid;
    logic        jumped;
    logic [31:2] pc;
    logic [31:2] target;
    history_t    history;
  } outcome_t;

  // a + b or a - b, on one carry chain. Written as a subtraction, whose operands synthesis cannot
  // swap, it takes one LUT a bit even where logic chooses b. Bit 0 brings the borrow in.
  function automatic logic [34:0] add_or_subtract(logic [34:0] a, logic [34:0] b, logic subtract);
    add_or_subtract = 35'(({a, 1'b0} - {subtract ? b : ~b, !subtract}) >> 1);
  endfunction

`ifdef RISCV_FORMAL
  // One retired or trapped instruction: the RISC-V Formal Interface's rvfi_* signals.
  typedef struct packed {
    logic        valid;
    logic [63:0] order;
    logic [31:0] insn;
    logic        trap;
    logic        halt;
    logic        intr;
    logic [1:0]  mode;
    logic [1:0]  ixl;
    logic [4:0]  rs1_addr;
    logic [4:0]  rs2_addr;
    logic [31:0] rs1_rdata;
    logic [31:0] rs2_rdata;
    logic [4:0]  rd_addr;
    logic [31:0] rd_wdata;
    logic [31:0] pc_rdata;
    logic [31:0] pc_wdata;
    logic [31:0] mem_addr;
    logic [3:0]  mem_rmask;
    logic [3:0]  mem_wmask;
    logic [31:0] mem_rdata;
    logic [31:0] mem_wdata;
  } rvfi_t;
`endif
endpackage
