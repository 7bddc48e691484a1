// The RTL under test, as C sees it: bench.sv, through shell.cpp.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool reset, frame_irq, timer_irq;
    uint32_t bus_rdata, vram_index;
} DutInputs;

typedef struct {
    bool bus_read, bus_write;
    uint32_t bus_address, bus_wdata, vram_data;
} DutOutputs;

// The RVFI port, for the instruction that the next clock will finish.
typedef union {
    uint32_t fields[18];
    struct {
        uint32_t valid, order, insn, trap, intr;
        uint32_t rs1_addr, rs2_addr, rs1_rdata, rs2_rdata, rd_addr, rd_wdata, pc_rdata, pc_wdata;
        uint32_t mem_addr, mem_rmask, mem_wmask, mem_rdata, mem_wdata;
    };
} Retired;

// Starts a new model, with junk in every register.
void dut_power_up(uint32_t seed);
// Sets the inputs, with the clock low.
void dut_drive(const DutInputs *inputs);
// Raises the clock.
DutOutputs dut_clock(void);

// Exported by bench.sv. An index counts words.
uint32_t dut_ram_bytes(void);
uint32_t dut_slowness(void); // 1, or how many times as long as with block RAM anything may take
void dut_poke_ram(uint32_t index, uint32_t value);
uint32_t dut_peek_ram(uint32_t index);
void dut_poke_vram(uint32_t index, uint32_t value);
uint32_t dut_peek_predictor(uint32_t index); // all ones for a peer
void dut_retired(uint32_t *fields);
