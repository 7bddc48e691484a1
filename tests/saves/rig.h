// The drivers' side of hal/reg.h, wired to one chip's pins, and what the tests do to that chip.
// It is built once for each kind of storage. Each access takes one clock: no CPU could be quicker.
#pragma once

#include "engine/scores_format.h"
#include "hal/clock.h"
#include "model/save_memory.h"
#include "support/test.h"

enum { MS = MS_CLOCKS, FRAME = 168 * MS / 10, SECOND = 1000 * MS };
enum { AREA_BYTES = STORAGE_BLOCKS * STORAGE_BLOCK_BYTES };

// WIRE_HIGH and WIRE_LOW are a missing chip, with its data line resting at that level.
typedef enum { WIRE_CHIP, WIRE_HIGH, WIRE_LOW } Wire;

typedef struct {
    SaveMemory chips;
    Wire wire;
    uint64_t now, longest_poll;
    long pin_writes;
    long stop_at;   // the pin write, if not 0, that jumps to rig_stopped instead
    long glitch_at; // the pin write, if not 0, around which the data line is misread
} Rig;

extern Rig rig;
extern jmp_buf rig_stopped;

// Fits the n-th kind of blank chip, and powers up. False if there are no more kinds.
bool rig_fit(int n);
void rig_cut_power(void);
void rig_press_reset(void);
void rig_wait(uint64_t clocks);

uint8_t *rig_area(unsigned area);
bool rig_busy(void);
unsigned rig_changes(void);
unsigned rig_faults(void);
void rig_protect(bool on);
void rig_set_busy_times(uint64_t write_clocks, uint64_t erase_clocks);

// One frame's scores_poll(), and frames until saving has ended.
void rig_frame(void);
ScoresStatus rig_settle(void);

// Each number stands for a different full table, and EMPTY for the empty one.
enum { EMPTY = 0 };
void make_table(unsigned number, Score table[SCORES_KEPT]);
void start_save(const char *game, unsigned number);
void save(const char *game, unsigned number);
bool has_table(const char *game, unsigned number);
const char *game_name(unsigned number);
