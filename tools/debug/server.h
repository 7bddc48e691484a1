// gdb's server for a program that was built with the stub.
#pragma once

#include "load/send.h"

// Loads the cartridge, and then serves gdb on standard input and output until it goes.
void debug_serve(const Port *port, const char *cartridge_path, const Sending *sending);
