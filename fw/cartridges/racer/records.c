// Each race's best lap, which is kept across power-off. No rule and no score depends on it.
#include "racer.h"

#define RECORDS_ID "racer/laps"
enum { RECORDS_VERSION = 1, CHEER_TIME = SECONDS(3) };

void records_load(Racer *racer) {
    saved_game_load(RECORDS_ID, RECORDS_VERSION, racer->best_laps, sizeof racer->best_laps);
}

void records_try(Racer *racer, int kart) {
    uint16_t *best = &racer->best_laps[racer->race - races];
    const int frames = racer->karts[kart].lap_frames;
    // A kart that was taken over may have had part of its lap driven for it.
    if (kart < racer->team && (!*best || frames < *best)) {
        *best = (uint16_t)frames;
        racer->record_holder = kart;
        racer->record_cheer = CHEER_TIME;
        round_cue(&racer->round, &racer_best_lap);
    }
}

// The engine ignores this in the demo.
void records_save(const Racer *racer) {
    if (racer->record_cheer == CHEER_TIME) {
        saved_game_save(RECORDS_ID, RECORDS_VERSION, racer->best_laps, sizeof racer->best_laps);
    }
}
