// The firmware's side of hal/reg.h, wired to the chips' pins, and what the tests do to those chips.
// Each access takes one clock: no CPU could be quicker.
#pragma once

#include "engine/scores.h"
#include "hal/clock.h"
#include "hal/save_areas.h"
#include "model/save_memory.h"
#include "support/test.h"

enum { MS = MS_CLOCKS, FRAME = 168 * MS / 10, SECOND = 1000 * MS };

// WIRE_HIGH and WIRE_LOW are a missing chip, with its data line resting at that level.
typedef enum { WIRE_CHIP, WIRE_HIGH, WIRE_LOW } Wire;

typedef struct {
    SaveMemory chips;
    Wire wire;
    bool has_eeprom;
    // Unless this is set, reads and polls look into the model, and only changes go through its
    // pins.
    bool all_by_pins;

    uint64_t now, longest_poll;
    unsigned erases;
    long reads, spi_writes;
    long misread;         // the read, if not 0, of which a bit comes back wrong
    long stop_at;         // the SPI write, if not 0, that jumps to rig_stopped instead
    void (*on_job)(void); // as a program or an erase begins
} Rig;

extern Rig rig;
extern jmp_buf rig_stopped;
// A name that the tests may use for a file.
extern const char *rig_file;

// Fits the n-th kind of blank chip, as on its board, and powers up. False if there are no more.
// A test fails if it ever programs or erases outside the saves' part.
bool rig_fit(int n);
void rig_fit_chip(const FlashChip *chip);
void rig_cut_power(void);
void rig_press_reset(void);
void rig_wait(uint64_t clocks);

uint8_t *rig_area(unsigned area);
size_t rig_area_bytes(void);
// Spoils the current area's free cells, as power cuts would, until so many are left.
void rig_leave_cells(int left);

// Puts tests/saves/version1.sav where that release kept it on this board. Its area 1 is the older,
// with dino's table 1; area 0 has dino's table 2 and maze's table 3. False if it had no such board.
bool rig_put_version1(void);
uint8_t *rig_version1_area(unsigned area);

// The chips' contents, and any job in hand. rig_restore() resets the firmware.
typedef struct Snapshot Snapshot;
Snapshot *rig_snapshot(void);
void rig_restore(const Snapshot *snapshot);

// One frame's saves_poll(), and frames until saving has ended.
void rig_frame(void);
ScoresStatus rig_settle(void);

// Each number stands for a different full table or saved game, and EMPTY for none.
enum { EMPTY = 0 };
void start_save(const char *id, unsigned number);
void save(const char *id, unsigned number);
bool has_table(const char *id, unsigned number);
void start_game_save(const char *id, unsigned number, size_t bytes);
void save_game(const char *id, unsigned number, size_t bytes);
bool has_game(const char *id, unsigned number, size_t bytes);
const char *game_name(unsigned number);
