#include "engine/kit/stages.h"

#include "engine/effects/raster.h"
#include "engine/motion.h"
#include "engine/text.h"

enum {
    FADE_TIME = FADE_FULL,
    NAME_TIME = SECONDS(2),
    CLEARED_TIME = MILLISECONDS(2500),
    ENDING_TIME = SECONDS(14),
    MIDDLE = VIDEO_WIDTH / 2,
};

static void enter(Round *round, StageAct act) {
    round->act = act;
    round->act_clock = 0;
}

static int frames_left(const Round *round) {
    const int time = round->act == STAGE_CLEARED ? CLEARED_TIME : ENDING_TIME;
    return round->act == STAGE_PLAYS ? INT16_MAX : time - round->act_clock;
}

void stage_clear(Round *round) {
    if (round->act == STAGE_PLAYS) {
        enter(round, STAGE_CLEARED);
        round->music = NULL;
        round_cue(round, &engine_clear);
    }
}

StageAct stages_update(Round *round, const Stages *stages) {
    round->act_clock += round->act_clock < UINT16_MAX;
    if (round->act == STAGE_BEGINS) {
        round->act = STAGE_PLAYS;
    } else if (frames_left(round) > 0) {
        // It goes on.
    } else if (round->act == STAGE_CLEARED && stage_of(round, stages) == stages->count - 1) {
        enter(round, STAGE_ENDING);
        round->music = stages->ending_music;
        round->scene++;
    } else {
        enter(round, STAGE_BEGINS);
        round_next_level(round);
    }
    return round->act;
}

// It slides in from the right, and out to the left.
static void draw_heading(const Stages *stages, const char *text, int clock, int time) {
    const int early = max(FADE_TIME - clock, 0), late = max(clock + FADE_TIME - time, 0);
    draw_text(MIDDLE + 2 * (early * early - late * late), stages->name_y, text,
              INK_GOLD | TEXT_CENTRED);
}

void stages_draw(const Round *round, const Stages *stages) {
    const int clock = round->act_clock;
    if (round->act == STAGE_ENDING) {
        draw_text(MIDDLE, stages->name_y, stages->ending, TEXT_CENTRED);
    } else if (round->act == STAGE_CLEARED) {
        draw_heading(stages, "STAGE CLEAR", clock, CLEARED_TIME);
    } else if (clock < NAME_TIME) {
        draw_heading(stages, stages->names[stage_of(round, stages)], clock, NAME_TIME);
    }
    const bool fades_in =
        round->act == STAGE_ENDING || (round->act != STAGE_CLEARED && round->level);
    const int light = min(frames_left(round), fades_in ? clock : FADE_TIME);
    if (light < FADE_TIME) {
        draw_fade(0x000, FADE_TIME - light);
    }
}
