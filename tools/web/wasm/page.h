// What the page's JavaScript calls. page/wasm.js declares the same.
#pragma once

#include "cart/cartridge.h"
#include "model/emulator/emulator.h"
#include "web/bundle.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

// The page copies the bundle here before anything else.
extern Bundle *bundle;
void *EXPORT(bundle_room)(size_t bytes);
Cartridge bundle_cartridge(void);

// console.c
extern Emulator console;
void EXPORT(console_start)(void);
double EXPORT(console_sample_hz)(void);
double EXPORT(console_picture_ms)(void);
// Runs to the end of a picture. False if it stopped short, to let the page keep the saves.
bool EXPORT(console_run)(uint32_t pads);
// The last picture, as RGBA.
const uint32_t *EXPORT(console_pixels)(void);
// Returns how many samples have been made since the last call, and are at console_samples().
size_t EXPORT(console_take_samples)(void);
const float *EXPORT(console_samples)(void);

// saves.c. A save file goes each way through one buffer. One of no bytes is none.
uint8_t *EXPORT(saves_room)(size_t bytes);
uint8_t *EXPORT(saves_buffer)(void);
size_t EXPORT(saves_bytes)(void);
// Fills the chips. False if it is no save file.
bool EXPORT(saves_load)(void);
// Adds the chips' changes to what the browser has. False if they cannot go there.
bool EXPORT(saves_merge)(void);
// Changes that were not kept are undone, which the program finds when it reads them back.
void EXPORT(saves_settle)(bool kept);

// board.c
uint32_t EXPORT(board_baud)(void);
void EXPORT(board_send)(void);
