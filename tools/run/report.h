// What a run says on standard error: its progress, and what it measured.
#pragma once

#include "run/probe.h"

void report_progress(void); // once a picture
// Also writes REPORT, as `key value` lines.
void report_summary(const Image *image, uint64_t cycles);
// One line on how the program failed, or NULL if it has not.
const char *report_failure(const Image *image);
