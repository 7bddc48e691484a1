// The whole console in C, exact to the clock: it runs a board's own RISC-V image, boot ROM
// included. It uses no files, signals or libraries, so it also compiles to WebAssembly.
//
// An Emulator is plain data. Assigning one to another between two pictures saves or restores the
// whole machine.
#pragma once

#include "model/board.h"
#include "model/emulator/audio_port.h"
#include "model/emulator/cpu.h"
#include "model/emulator/host.h"
#include "model/emulator/pins.h"
#include "model/emulator/raster.h"
#include "model/emulator/uart.h"
#include "model/spi.h"

typedef struct {
    uint32_t digits;
    uint8_t lit, leds;
} EmulatorPanel;

typedef struct {
    uint32_t held;    // set this: the buttons now held, as INPUT_PADS
    SaveMemory saves; // fill this before the first run
    uint64_t now;     // system clocks since power-up
    EmulatorPanel panel;
    VideoModel video;
    EmulatorBoard board;
    CpuModel cpu;
    _Alignas(uint32_t) uint8_t ram[RAM_BYTES];

    // The rest is private.
    Raster raster;
    AudioPort audio;
    UartModel uart;
    PinsModel pins;
    SpiModel spi;
    uint64_t started; // the first clock after the CPU's last reset
    uint32_t boot;    // as SYSTEM_BOOT
    uint64_t restart_at, alarm_at, latch_at, pads_at;
    bool ringing;
    uint32_t latched, pads;
} Emulator;

// `image` is RAM from address 0: the boot ROM, and then the program. The rest of RAM is zero, and
// the save memory is blank.
void emulator_power_up(Emulator *emulator, EmulatorBoard board, const void *image, size_t bytes);

// Runs until `now` reaches `until`, or until the host's picture is complete, in which case it
// returns true. Pictures come about 60 times a second, whatever the program does.
bool emulator_run(Emulator *emulator, const EmulatorHost *host, uint64_t until);

// The pads are latched just before a picture is complete, and usually read just after. Until they
// are read, this is the same as if `held` had been set in time, and saves a picture's lag.
void emulator_relatch(Emulator *emulator, uint32_t held);

// Puts bytes on the serial line, to arrive at the board's rate. Offer at most the room.
size_t emulator_serial_room(const Emulator *emulator);
void emulator_serial_send(Emulator *emulator, const uint8_t *bytes, size_t count);

// System clocks from one picture to the next, to the nearest.
uint32_t emulator_picture_clocks(const Emulator *emulator);
