// Reads UTF-8 a letter at a time, as a reader counts them: an accent belongs to its letter, whether
// it was typed as part of it or after it. A byte that is not UTF-8 is read as Latin-1.
#pragma once

#include <stdint.h>

// All are Unicode's numbers.
typedef struct {
    unsigned code; // of the whole letter, or 0 if it has none
    unsigned base; // the plain letter that can stand in for it
    unsigned mark; // the combining accent that goes on that, or 0
} Letter;

// Takes the next letter from text that has not ended.
Letter letter_read(const char **text);

// Takes only the next code, which leaves any accent that follows it.
unsigned letter_read_code(const char **text);

// Writes a number as draw_number() shows it, and returns where in `text` it begins.
enum { NUMBER_BYTES = sizeof "-9223372036854775808" };
const char *letters_of_number(char text[NUMBER_BYTES], int64_t value, int digits);
