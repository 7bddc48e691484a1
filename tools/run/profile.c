// Gives each clock to the function whose instruction is at the end of the pipeline.
#include "run/profile.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/fail.h"

enum { MOST_ROWS = 25 };

typedef struct {
    const char *name;
    uint64_t run;      // cycles so far
    uint64_t at_frame; // `run` as the present frame began
    uint64_t play;     // in all frames of play
    uint64_t slowest;  // in the slowest of them
} Row;

static const Image *image;
static Row *rows;
static size_t row_count;
static uint64_t frames;

void profile_begin(const Image *program) {
    image = program;
    row_count = image->function_count;
    frames = 0;
    free(rows);
    rows = allocate(row_count, sizeof *rows);
    for (size_t i = 0; i < row_count; i++) {
        rows[i].name = image->functions[i].name;
    }
}

void profile_count(uint32_t pc, uint64_t clocks) {
    rows[image_function_at(image, pc)].run += clocks;
}

void profile_begin_frame(void) {
    for (Row *row = rows; row < rows + row_count; row++) {
        row->at_frame = row->run;
    }
}

void profile_end_frame(bool is_slowest) {
    frames++;
    for (Row *row = rows; row < rows + row_count; row++) {
        row->play += row->run - row->at_frame;
        row->slowest = is_slowest ? row->run - row->at_frame : row->slowest;
    }
}

static uint64_t cycles_of(const Row *row) {
    return frames ? row->slowest : row->run;
}

static int most_first(const void *one, const void *other) {
    return (cycles_of(one) < cycles_of(other)) - (cycles_of(one) > cycles_of(other));
}

void profile_print(void) {
    qsort(rows, row_count, sizeof *rows, most_first);
    uint64_t total = 0;
    for (const Row *row = rows; row < rows + row_count; row++) {
        total += cycles_of(row);
    }
    fputs(frames ? "   slowest   share   average  function\n" : "    cycles   share  function\n",
          stderr);
    for (const Row *row = rows; row < rows + row_count && row < rows + MOST_ROWS && cycles_of(row);
         row++) {
        fprintf(stderr, "%10" PRIu64 " %6.1f%%", cycles_of(row),
                100.0 * (double)cycles_of(row) / (double)total);
        if (frames) {
            fprintf(stderr, "%10" PRIu64, row->play / frames);
        }
        fprintf(stderr, "  %s\n", row->name);
    }
}
