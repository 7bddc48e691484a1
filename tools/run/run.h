// One run of a RISC-V program, in the emulator or on the RTL: what the two do alike.
#pragma once

#include "frontend/session.h"
#include "run/board.h"
#include "run/probe.h"

// The options that it obeys, besides the session's.
#define RUN_OPTIONS                                                                                \
    BOARD_OPTIONS, "CART", "ELF", "ROM", "CYCLES", "PROFILE", "REPORT", "LOG", "TRACE", "STAY",    \
        "UART", "PTY", "FLASH", "LIBRARY", "SHIPPED"

enum { RUN_USUAL_SEED = 1 };

// Starts the session, and takes over SIGINT and SIGTERM.
void run_begin(SessionKind kind);
// Reads ROM, and CART or else ELF, and starts the probe afresh. The seed is for image_blank().
const Image *run_load(unsigned seed);

// Fits the board's flash, with the program's data in it.
void run_fit_flash(FlashModel *flash);
// Keeps there the cartridges of SHIPPED; and then those of LIBRARY, or else those of this folder
// unless it is NULL.
void run_fill_library(FlashModel *flash, const char *usual_folder);

// The clock at which CYCLES would stop the run.
uint64_t run_limit(void);
// Whether the program has ended, and anything that it last showed has been seen.
bool run_program_is_over(void);
// Why the run must stop at this clock, or NULL.
const char *run_stopped(uint64_t clock);

void run_pads_latched(uint64_t clock, Pads pads);
// False when the session has had all the frames that it wants.
bool run_picture(uint64_t clock, const Screen *screen, Lamps lamps);

// How the program failed, or NULL.
const char *run_failure(void);
// Gives the figures and finishes the files. Exits if there is a `failure`, or the program failed.
void run_end(uint64_t clock, const char *failure);
