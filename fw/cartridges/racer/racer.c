// A frame of the game, and the way from one race to the next.
#include "racer.h"

enum {
    RESULTS_TIME = FLAG_TIME + SECONDS(2),
    DANGER_FROM = MILLISECONDS(1500), // of it, the music changes
    CALM_FROM = SECONDS(5),           // without it, the music changes back
};

void racer_start(Racer *racer) {
    records_load(racer);
    race_start(racer);
}

// A player whose kart is not in the race watches the leader.
const Kart *watched_kart(const Racer *racer, int player) {
    const Kart *own = &racer->karts[player];
    const bool is_gone = own->status == ABSENT ||
                         (own->status == KNOCKED_OUT && racer->clock > own->ended + SPIN_TIME);
    for (const Kart *kart = racer->karts; is_gone && kart < racer->karts + KARTS; kart++) {
        if (kart->place == 1 && kart->status != ABSENT) {
            return kart;
        }
    }
    return own;
}

// Before the start there is time to line up again for two.
static void let_second_join(Racer *racer) {
    racer->has_joined = true;
    if (racer->phase == COUNTDOWN && racer->round.act == STAGE_PLAYS) {
        race_line_up(racer);
    } else {
        const Kart *taken = &racer->karts[1];
        racer->owes_place = taken->status != ABSENT && taken->place < racer->karts[0].place;
    }
}

static Buttons buttons_of(const Racer *racer, const Input *input, int number) {
    if (number >= racer->round.players || racer->karts[number].status == FINISHED ||
        racer->phase == QUALIFIED) {
        // Drivers take turns to think, which halves their cost.
        return (racer->round.frame + number) % 2 ? racer->karts[number].input.held
                                                 : rival_buttons(racer, number);
    }
    return racer->phase == LOST ? 0 : input[number].held;
}

static void drive_karts(Racer *racer, const Input *input) {
    for (int i = 0; i < KARTS; i++) {
        Kart *kart = &racer->karts[i];
        kart->events = 0;
        if (kart->status != RACING && kart->status != FINISHED) {
            continue;
        }
        input_advance(&kart->input, buttons_of(racer, input, i));
        if (racer->phase == COUNTDOWN) {
            kart_rev(kart, racer->phase_clock == START_TIME);
        } else {
            kart_drive(kart, &racer->route);
        }
    }
}

static void count_down(Racer *racer) {
    const int counted = racer->phase_clock - INTRO_TIME;
    if (racer->phase_clock == 1) {
        round_cue(&racer->round, &racer_intro);
    } else if (racer->phase_clock == START_TIME) {
        racer->phase = UNDER_WAY;
        racer->worry = 0;
        racer->round.music = racer->race->music;
        round_cue(&racer->round, &racer_go);
    } else if (counted >= 0 && counted % COUNT_TIME == 0) {
        round_cue(&racer->round, &racer_count);
    }
}

// `worry` counts the frames for which the wrong tune has been playing.
static void answer_danger(Racer *racer) {
    const Tune *fitting = is_in_danger(racer) ? &racer_chase_song : racer->race->music;
    racer->worry = racer->round.music == fitting ? 0 : racer->worry + 1;
    if (racer->worry == (fitting == &racer_chase_song ? DANGER_FROM : CALM_FROM)) {
        racer->round.music = fitting;
    }
}

static void try_again(Racer *racer) {
    racer->round.over = racer->round.lives == 0;
    if (!racer->round.over) {
        racer->round.scene++;
        racer->round.act_clock = 0; // which shows the race's name again
        race_start(racer);
    }
}

static void begin_race(Racer *racer) {
    for (int i = 0; i < KARTS && stage_of(&racer->round, &racer_stages) == 0; i++) {
        racer->points[i] = 0;
    }
    race_start(racer);
}

void racer_update(Racer *racer, const Input *input) {
    const StageAct act = stages_update(&racer->round, &racer_stages);
    if (racer->round.players == PLAYERS && !racer->has_joined) {
        let_second_join(racer);
    }
    if (act == STAGE_BEGINS) {
        begin_race(racer);
    }
    if (act == STAGE_BEGINS || act == STAGE_ENDING) {
        return;
    }
    racer->phase_clock++;
    racer->record_cheer -= racer->record_cheer > 0;
    drive_karts(racer, input);
    karts_meet(racer->karts);
    items_update(racer);
    if (act == STAGE_CLEARED) {
        return;
    }
    if (racer->phase == COUNTDOWN) {
        count_down(racer);
    } else if (racer->phase == UNDER_WAY) {
        answer_danger(racer);
        race_judge(racer);
    } else if (racer->phase == QUALIFIED && racer->phase_clock == RESULTS_TIME) {
        stage_clear(&racer->round);
    } else if (racer->phase == LOST && racer->phase_clock == LOST_TIME) {
        try_again(racer);
    }
    if (racer->phase != QUALIFIED) {
        cue_events(racer);
    }
}

static void after_frame(const Round *round, bool moves) {
    const Racer *racer = (const Racer *)round;
    play_motors(racer, moves);
    records_save(racer);
    expect_panel(!moves);
}

GAME(racer, Racer, .id = "racer", .title = "Comet Karts", .help = "A: gas   B: drift   Up: item",
     .assets = &racer_assets, .logo = &racer_logo, .icon = &racer_icon, .music = &racer_title_song,
     .lives = LIVES, .top_score = 99999, .pads = SECOND_JOINS, .demo_y = 428,
     .stages = &racer_stages, .draw_title = racer_draw_title, .after_frame = after_frame);
