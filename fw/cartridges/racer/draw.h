// What the parts of the picture share.
#pragma once

#include "racer.h"

enum { MIDDLE = VIDEO_WIDTH / 2 };
enum { MOST_THINGS = 18, SPLIT_THINGS = 8 }; // that a frame has time to draw in a view

// Frames of the sheets.
enum { REAR, REAR_STEERING, REAR_DRIFTING };
enum { SIDE_REAR, SIDE_FRONT, FRONT };
enum { CRATE_FRAME }; // and then each Item's
enum { BLUE_SPARK, GOLD_SPARK, PUFF, FLAME, FLAKE, SHADOW, HEART, TWINKLE };
enum { LOW_HILLS, SLOPE, HIGH_HILLS, CLOUD };
enum { ORNAMENT_FRAME, ROLLER_FRAME };

// A weather's light and air.
typedef struct {
    uint16_t zenith, sky, horizon, haze; // colours
    int haze_amount;                     // on the horizon, up to FADE_FULL
    int haze_lines;                      // below it, in a whole screen
    int sight;                           // the farthest that things are drawn
    uint16_t light, glow; // the track's own colours are multiplied by one, and gain the other
    int clouds, stars, flakes;
} Air;

typedef struct {
    const Sheet *tree, *small, *sky, *plan;
    const Assets *assets;
} TrackArt;

// A player's part of the screen.
typedef struct {
    const Racer *racer;
    const Kart *kart;
    const TrackArt *art;
    const Air *air;
    GroundCamera camera;
    int behind; // how far the camera is from the kart
    int room;   // for so many things
    int slots;  // of a line, for scenery
    bool is_split;
} View;

static inline Style livery(const Racer *racer, const Kart *kart) {
    return RECOLOUR(kart - racer->karts);
}

// draw_sky.c
extern const Air airs[WEATHERS];
void light_track(const Map *map, const TrackArt *art, const Air *air);
void draw_air(const GroundCamera *camera, const Air *air, int haze_lines);
void draw_sky(const GroundCamera *camera, const Air *air, const Sheet *skyline, unsigned clock);
void draw_snow(const View *view);

// draw_things.c
Scenery kart_scenery(const Kart *kart, Angle seen_from, Style style);
void draw_things(const View *view);

// draw_kart.c
void draw_own_kart(const View *view);

// draw_hud.c
void draw_view_hud(const View *view, int player);
void draw_shared_hud(const Racer *racer, const TrackArt *art);
bool shows_results(const Racer *racer);
void draw_results(const Racer *racer);
const char *driver_name(const Racer *racer, int kart);

// draw_title.c
void draw_podium(const Racer *racer);
