// gdb's server for a program that was built with the stub.
#pragma once

#include "load/port.h"

// Loads the image, and then serves gdb on standard input and output until it goes.
void debug_serve(const Port *port, const char *image_path, unsigned attempts);
