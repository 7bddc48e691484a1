// The races of the cup, and what they pay.
#include "racer.h"

enum {
    SKILL_STEP = 5,       // from one rival to the next
    SKILL_GAIN = 20,      // each time round the cup
    TRIAL_SQUEEZE = 20,   // frames off each lap of a time trial, each time round
    HARDEST_CUP = 2,      // counting from 0
    SCORE_PER_POINT = 50, // of the cup
    SCORE_PER_SECOND = 5, // left on the clock
    EASY_LAP = SECONDS(40),
};

const Race races[RACES] = {
    {GRAND_PRIX, PARK, .weather = DAY, .laps = 3, .worst_place = 4, .lap_frames = EASY_LAP,
     .skill = 44, .best_item = OIL, .music = &racer_park_song, .goal = "FINISH IN THE TOP 4"},
    {GRAND_PRIX, BAY, .has_rollers = true, .weather = SHORE, .laps = 3, .worst_place = 3,
     .lap_frames = EASY_LAP, .skill = 58, .best_item = ROCKET, .music = &racer_bay_song,
     .goal = "FINISH IN THE TOP 3"},
    {KNOCKOUT, PARK, .is_reversed = true, .has_rollers = true, .weather = NIGHT, .laps = 4,
     .worst_place = 2, .lap_frames = EASY_LAP, .skill = 68, .best_item = ROCKET,
     .music = &racer_night_song, .goal = "THE LAST ON EACH LAP IS OUT"},
    {GRAND_PRIX, PASS, .has_rollers = true, .weather = SNOW, .laps = 3, .worst_place = 3,
     .lap_frames = EASY_LAP, .skill = 74, .best_item = ROCKET, .music = &racer_pass_song,
     .goal = "FINISH IN THE TOP 3"},
    {DUEL, BAY, .is_reversed = true, .weather = SUNSET, .laps = 3, .worst_place = 1,
     .lap_frames = EASY_LAP, .skill = 70, .best_item = OIL, .music = &racer_night_song,
     .goal = "BEAT THE CHAMPION"},
    {TIME_TRIAL, PASS, .is_reversed = true, .has_rollers = true, .weather = FOG, .laps = 3,
     .worst_place = 2, .lap_frames = MILLISECONDS(22300), .best_item = TURBO,
     .music = &racer_pass_song, .goal = "BEAT THE CLOCK"},
    {FINALE, STAR, .weather = SPACE, .laps = 3, .worst_place = 1, .lap_frames = EASY_LAP,
     .skill = 56, .best_item = TURBO, .music = &racer_star_song,
     .goal = "WIN. AN EMBER COSTS A LIFE!"},
};

static const char *const names[RACES] = {
    "CLOVER PARK", "CORAL BAY", "MIDNIGHT KNOCKOUT", "FROST PASS",
    "SUNSET DUEL", "WHITEOUT",  "THE COMET'S TAIL",
};

const Stages racer_stages = {names, RACES, .name_y = 64,
                             .ending = "YOU HAVE CAUGHT THE COMET!\nYOUR RIVALS WANT A REMATCH.",
                             .ending_music = &racer_podium_song};

const Map *track_map(TrackName track) {
    static const Map *const maps[TRACKS] = {&racer_park_track, &racer_bay_track, &racer_pass_track,
                                            &racer_star_track};
    return maps[track];
}

static int cups_driven(const Racer *racer) {
    return min(lap_of(&racer->round, &racer_stages), HARDEST_CUP);
}

int rival_skill(const Racer *racer, int kart) {
    const int skill = racer->race->skill - SKILL_STEP * (CHAMPION - kart);
    return min(skill + SKILL_GAIN * cups_driven(racer), 100);
}

int lap_allowance(const Racer *racer) {
    return racer->race->lap_frames - TRIAL_SQUEEZE * cups_driven(racer);
}

void award_points(Racer *racer) {
    static const uint8_t points[KARTS] = {10, 7, 5, 3, 2, 1};
    int best = 0;
    for (int i = 0; i < KARTS; i++) {
        const Kart *kart = &racer->karts[i];
        const int place = i == 0 && racer->team == 1 ? team_place(racer) : kart->place;
        racer->gained[i] = kart->status == ABSENT ? 0 : points[place - 1];
        racer->gained[i] *= racer->race->kind == FINALE ? 2 : 1;
        racer->points[i] += racer->gained[i];
        best = i < racer->team ? max(best, racer->gained[i]) : best;
    }
    round_score(&racer->round,
                SCORE_PER_POINT * best + SCORE_PER_SECOND * frames_left(racer) / FRAMES_PER_SECOND);
}

// A tie goes to the earlier kart, and so to a player.
int cup_place(const Racer *racer, int kart) {
    int place = 1;
    for (int i = 0; i < KARTS; i++) {
        place += racer->points[i] + (i < kart) > racer->points[kart];
    }
    return place;
}
