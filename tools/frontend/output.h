// A file that grows during a run, and is whole after each flush, so that a kill loses nothing.
#pragma once

#include <stdio.h>

typedef struct {
    const char *path;
    FILE *file; // NULL if there is no path
} Output;

Output output_open(const char *path);
// Fails if anything could not be written.
void output_flush(const Output *output);

long output_length(const Output *output);
// Goes back to a length that it has had. A pipe or a terminal just goes on.
void output_cut(const Output *output, long length);
