// The picture: a view for each player, from a camera behind the kart.
#include "draw.h"

enum {
    LENS = 360,
    MAGNIFIED = 4,    // the ground at the kart: the camera is this part of its lens behind
    FINE_LINES = 100, // of the ground; the rest come in pairs
    SPLIT_FINE_LINES = 12,
    SPLIT_GAP = 2, // lines on each side of the middle
    CRANE_TIME = MILLISECONDS(1700),
    CRANE_REACH = 150, // pixels up and back, from which it comes down before a race
    SWING_TIME = MILLISECONDS(1500),
    SWING = DEGREES(150), // round to the front, at the finish
    PAD_STEP = 4,         // frames between the colours of a pad
};

static const struct {
    int horizon, height;
} mounts[PLAYERS] = {{164, 60}, {68, 37}}; // for one player and for two

// Of a line's 1,024 the ground takes 480, and the skyline and the words most of the rest.
enum { NO_PANEL, SMALL_PANEL, LARGE_PANEL, COVERS };
static const int scenery_slots[PLAYERS][COVERS] = {{380, 190, 80}, {230, 90, 30}};

static const TrackArt track_art[TRACKS] = {
    {&racer_park_tree, &racer_park_small, &racer_park_sky, &racer_park_plan, &racer_park_assets},
    {&racer_bay_tree, &racer_bay_small, &racer_bay_sky, &racer_bay_plan, &racer_bay_assets},
    {&racer_pass_tree, &racer_pass_small, &racer_pass_sky, &racer_pass_plan, &racer_pass_assets},
    {&racer_star_tree, &racer_star_small, &racer_star_sky, &racer_star_plan, &racer_star_assets},
};

// Whether the engine will put a panel over the next picture. Haze would fade it, and scenery would
// take its slots.
static bool has_panel;

void expect_panel(bool will_have) {
    has_panel = will_have;
}

// From 0 to `size`, gently at both ends.
static int eased(int size, int clock, int time) {
    return clock >= time ? size : (size - sine(64 + 128 * clock / time, size)) / 2;
}

static GroundCamera aim_camera(View *view, int player) {
    const Racer *racer = view->racer;
    const Kart *kart = view->kart;
    const int lens = LENS - kart->rush;
    const Fixed crane =
        racer->phase == COUNTDOWN
            ? PIXELS(CRANE_REACH) - eased(PIXELS(CRANE_REACH), racer->phase_clock, CRANE_TIME)
            : 0;
    const int celebrated =
        kart->status == FINISHED && racer->phase != LOST
            ? racer->clock - kart->ended + (racer->phase == QUALIFIED ? racer->phase_clock : 0)
            : 0;
    const Angle angle = kart->view + eased(SWING, celebrated, SWING_TIME) + (crane >> 11);
    const Vector back = angle_vector(angle, PIXELS(lens) / MAGNIFIED + 2 * crane);
    const int top = player * (VIDEO_HEIGHT / 2 + SPLIT_GAP);
    view->behind = lens / MAGNIFIED + whole(2 * crane);
    return (GroundCamera){{kart->at.x - back.x, kart->at.y - back.y},
                          angle + round_shaken(&racer->round) * DEGREES(0.2),
                          PIXELS(mounts[view->is_split].height) + (crane >> view->is_split) +
                              (kart->is_flying ? kart->height / 2 : 0),
                          top + mounts[view->is_split].horizon,
                          top,
                          view->is_split && !player ? VIDEO_HEIGHT / 2 - SPLIT_GAP : VIDEO_HEIGHT,
                          lens};
}

// Light runs through the rings of a pad. A frame has time to change one of them.
static void draw_pads(unsigned clock) {
    static const uint16_t rings[] = {0xff7, 0xfb1, 0xf51};
    const unsigned ring = clock % PAD_STEP;
    if (ring < COUNT_OF(rings)) {
        draw_colour(rings[ring], rings[(ring + clock / PAD_STEP * 2) % COUNT_OF(rings)]);
    }
}

static void draw_race(const Racer *racer) {
    const Map *map = track_map(racer->race->track);
    const bool is_split = racer->round.players == PLAYERS, has_results = shows_results(racer);
    const bool is_briefing = racer->phase == COUNTDOWN && racer->phase_clock < INTRO_TIME;
    const bool is_clear = has_panel || has_results || (is_split && is_briefing); // of haze
    const int cover = has_results || racer->round.over ? LARGE_PANEL
                      : has_panel                      ? SMALL_PANEL
                                                       : NO_PANEL;
    View view = {racer, .art = &track_art[racer->race->track], .air = &airs[racer->race->weather],
                 .slots = scenery_slots[is_split][cover], .is_split = is_split};
    if (draw_map(map, 0, 0)) {
        light_track(map, view.art, view.air);
    }
    const bool has_air = keep_sky(1 + is_clear + 2 * is_split + 4 * racer->race->weather);
    view.room = (is_split ? SPLIT_THINGS : MOST_THINGS) >> !has_air; // the air takes their time
    if (!is_split) {
        draw_pads(racer->round.frame);
    } else if (!has_air) {
        draw_gradient(VIDEO_HEIGHT / 2 - SPLIT_GAP, VIDEO_HEIGHT / 2 + SPLIT_GAP, 0x112, 0x112);
    }
    for (int player = 0; player < racer->round.players; player++) {
        view.kart = watched_kart(racer, player);
        view.camera = aim_camera(&view, player);
        draw_coarse_ground(map, &view.camera, is_split ? SPLIT_FINE_LINES : FINE_LINES);
        if (!has_air) {
            draw_air(&view.camera, view.air, is_clear ? 0 : view.air->haze_lines >> is_split);
        }
        draw_sky(&view.camera, view.air, view.art->sky, racer->round.frame);
        draw_things(&view);
        if (!has_results) {
            draw_snow(&view);
            draw_view_hud(&view, player);
        }
    }
    if (has_results) {
        draw_results(racer);
    } else {
        draw_shared_hud(racer, view.art);
    }
}

void racer_draw(const Racer *racer) {
    if (racer->round.act == STAGE_ENDING) {
        draw_podium(racer);
    } else {
        draw_race(racer);
    }
    if (racer->phase == LOST && racer->round.lives && racer->phase_clock > LOST_TIME - FADE_FULL) {
        draw_fade(0x000, racer->phase_clock - (LOST_TIME - FADE_FULL));
    }
    stages_draw(&racer->round, &racer_stages);
    has_panel = false;
}
