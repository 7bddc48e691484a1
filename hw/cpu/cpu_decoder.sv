// Says what an instruction does, which registers it reads, and what its immediate is.
// Every encoding outside RV32IM, Zicsr, Zifencei, mret and wfi is illegal. There is no clock.
`default_nettype none

module cpu_decoder (
    input wire [31:0] instr_i,       // the instruction
    input wire        fetch_fault_i, // the pc is outside RAM, and instr_i means nothing

    output cpu_pkg::control_t        control_o,    // what X and M are to do
    output logic                     reads_rs1_o,  // or else the first operand is 0
    output logic                     reads_rs2_o,  // or else the second is the I-type immediate
    output logic              [31:0] immediate_o   // what the address adds to rs1 or the pc
);
  localparam logic [4:0] LOAD = 5'b00000, MISC_MEM = 5'b00011, OP_IMM = 5'b00100;
  localparam logic [4:0] AUIPC = 5'b00101, STORE = 5'b01000, OP = 5'b01100, LUI = 5'b01101;
  localparam logic [4:0] BRANCH = 5'b11000, JALR = 5'b11001, JAL = 5'b11011, SYSTEM = 5'b11100;

  localparam logic [6:0] PLAIN = 7'h00, MULDIV = 7'h01, ALTERNATE = 7'h20;
  localparam logic [11:0] ECALL = 12'h000, EBREAK = 12'h001, WFI = 12'h105, MRET = 12'h302;

  wire [4:0] opcode = instr_i[6:2];
  wire [4:0] rd = instr_i[11:7];
  wire [2:0] funct3 = instr_i[14:12];
  wire [4:0] rs1 = instr_i[19:15];
  wire [6:0] funct7 = instr_i[31:25];
  wire [11:0] funct12 = instr_i[31:20];
  wire sign = instr_i[31];

  always_comb begin
    case (opcode)
      LUI, AUIPC: immediate_o = {instr_i[31:12], 12'b0};
      JAL: immediate_o = {{12{sign}}, instr_i[19:12], instr_i[20], instr_i[30:21], 1'b0};
      BRANCH: immediate_o = {{20{sign}}, instr_i[7], instr_i[30:25], instr_i[11:8], 1'b0};
      STORE: immediate_o = {{20{sign}}, funct7, rd};
      SYSTEM: immediate_o = funct3[2] ? {27'b0, rs1} : '0;
      default: immediate_o = {{20{sign}}, funct12};
    endcase
    if (fetch_fault_i) immediate_o = '0;
  end

  cpu_pkg::csr_e csr;
  always_comb
    case (funct12)
      12'h300: csr = cpu_pkg::MSTATUS;
      12'h301: csr = cpu_pkg::MISA;
      12'h304: csr = cpu_pkg::MIE;
      12'h305: csr = cpu_pkg::MTVEC;
      12'h340: csr = cpu_pkg::MSCRATCH;
      12'h341: csr = cpu_pkg::MEPC;
      12'h342: csr = cpu_pkg::MCAUSE;
      12'h343: csr = cpu_pkg::MTVAL;
      12'h344: csr = cpu_pkg::MIP;
      12'hb00, 12'hc00: csr = cpu_pkg::MCYCLE;
      12'hb02, 12'hc02: csr = cpu_pkg::MINSTRET;
      12'hb80, 12'hc80: csr = cpu_pkg::MCYCLEH;
      12'hb82, 12'hc82: csr = cpu_pkg::MINSTRETH;
      // mstatush, and the five that identify the machine.
      12'h310, 12'hf11, 12'hf12, 12'hf13, 12'hf14, 12'hf15: csr = cpu_pkg::CSR_ZERO;
      default: csr = cpu_pkg::CSR_ABSENT;
    endcase

  cpu_pkg::result_e integer_result;
  always_comb
    case (funct3)
      cpu_pkg::ADD: integer_result = cpu_pkg::FROM_SUM;
      cpu_pkg::SLT, cpu_pkg::SLTU: integer_result = cpu_pkg::FROM_LESS;
      cpu_pkg::SLL, cpu_pkg::SRL: integer_result = cpu_pkg::FROM_SHIFT;
      default: integer_result = cpu_pkg::FROM_LOGIC;
    endcase

  wire is_shift = funct3 == cpu_pkg::SLL || funct3 == cpu_pkg::SRL;
  wire has_alternate = funct3 == cpu_pkg::ADD || funct3 == cpu_pkg::SRL;
  wire funct7_legal = funct7 == PLAIN || (funct7 == ALTERNATE && has_alternate);
  wire csr_read_only = funct12[11:10] == 2'b11;
  wire no_operands = rs1 == 0 && funct3 == 0 && rd == 0;

  cpu_pkg::control_t c;
  logic legal;
  always_comb begin
    c = '0;
    c.funct3 = funct3;
    c.writes_rd = rd != 0;
    c.subtract = funct3 != cpu_pkg::ADD;
    c.signed_op = funct3[2] ? funct7[5] : !funct3[0];
    c.csr = csr;
    c.cause = cpu_pkg::ILLEGAL;
    reads_rs1_o = 1'b1;
    reads_rs2_o = 1'b0;
    legal = 1'b1;

    case (opcode)
      LUI, AUIPC: begin
        c.result = cpu_pkg::FROM_ADDRESS;
        c.pc_relative = opcode == AUIPC;
        reads_rs1_o = 1'b0;
      end
      JAL: begin
        c.result = cpu_pkg::FROM_LINK;
        c.jump = 1'b1;
        c.pc_relative = 1'b1;
        reads_rs1_o = 1'b0;
      end
      JALR: begin
        c.result = cpu_pkg::FROM_LINK;
        c.jump = 1'b1;
        legal = funct3 == 0;
      end
      BRANCH: begin
        c.branch = 1'b1;
        c.pc_relative = 1'b1;
        c.writes_rd = 1'b0;
        c.signed_op = !funct3[1];
        reads_rs2_o = 1'b1;
        legal = funct3[2:1] != 2'b01;
      end
      LOAD: begin
        c.result = cpu_pkg::FROM_LOAD;
        legal = funct3[1:0] <= (funct3[2] ? cpu_pkg::HALF : cpu_pkg::WORD);
      end
      STORE: begin
        c.store = 1'b1;
        c.writes_rd = 1'b0;
        reads_rs2_o = 1'b1;
        legal = funct3 <= {1'b0, cpu_pkg::WORD};
      end
      OP_IMM: begin
        c.result = integer_result;
        legal = !is_shift || funct7_legal;
      end
      OP: begin
        if (!funct7[0]) c.result = integer_result;
        else if (funct3[2]) c.result = cpu_pkg::FROM_DIVIDER;
        else c.result = cpu_pkg::FROM_MULTIPLIER;
        if (funct7[5]) c.subtract = 1'b1;
        reads_rs2_o = 1'b1;
        legal = funct7_legal || funct7 == MULDIV;
      end
      MISC_MEM: begin  // fence has nothing to wait for; fence.i fetches again
        {c.refetch, c.fence_i} = {2{funct3[0]}};
        c.writes_rd = 1'b0;
        legal = funct3[2:1] == 0;
      end
      SYSTEM: begin
        // The operand, rs1 or five bits of immediate, reaches the CSRs as the address. The refetch
        // lets a write to mstatus or mie land before the next instruction looks for interrupts.
        c.result = cpu_pkg::FROM_CSR;
        c.refetch = 1'b1;
        reads_rs1_o = !funct3[2];
        if (funct3[1:0] != 0) begin
          c.writes_csr = !funct3[1] || rs1 != 0;
          legal = csr != cpu_pkg::CSR_ABSENT && !(c.writes_csr && csr_read_only);
        end else begin
          c.wfi  = no_operands && funct12 == WFI;
          c.mret = no_operands && funct12 == MRET;
          c.csr  = cpu_pkg::MEPC;  // where an mret goes
          if (no_operands && funct12 == ECALL) c.cause = cpu_pkg::ECALL;
          if (no_operands && funct12 == EBREAK) c.cause = cpu_pkg::BREAKPOINT;
          legal = c.wfi || c.mret;
        end
      end
      default: legal = 1'b0;
    endcase

    if (instr_i[1:0] != 2'b11) c.cause = cpu_pkg::ILLEGAL;
    if (fetch_fault_i) begin
      c.cause = cpu_pkg::FETCH_FAULT;
      c.pc_relative = 1'b1;  // so that the address, which becomes mtval, is the pc
    end
    c.exception = !legal || instr_i[1:0] != 2'b11 || fetch_fault_i;
  end

  assign control_o = c;
endmodule
