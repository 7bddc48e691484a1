// The rules of a race: the grid, laps, places, and who goes on.
#include "racer.h"

enum {
    GRID_FRONT = 24, // behind the line
    GRID_STEP = 30,
    GRID_SIDE = 26,
    STANDING_START = SECONDS(1), // more on the clock
    PARTNER_WAIT = SECONDS(8),   // for the other player, once one is home
    HURRY_TIME = SECONDS(5),
};

static bool takes_part(const Racer *racer, int kart) {
    const RaceKind kind = racer->race->kind;
    return kart < racer->team || (kind == DUEL ? kart == CHAMPION : kind != TIME_TRIAL);
}

// The players start at the back, except in the finale, where the cup's leader has the front.
static int grid_order(const Racer *racer, int kart) {
    return racer->race->kind == FINALE ? cup_place(racer, kart) : KARTS - kart;
}

void race_line_up(Racer *racer) {
    racer->phase = COUNTDOWN;
    racer->phase_clock = racer->clock = racer->knocked_out = racer->record_cheer = 0;
    racer->team = racer->round.players;
    racer->owes_place = false;
    racer->round.music = NULL;
    for (int i = 0; i < KARTS; i++) {
        int place = 1;
        for (int j = 0; j < KARTS; j++) {
            place += takes_part(racer, j) && grid_order(racer, j) < grid_order(racer, i);
        }
        Kart *kart = &racer->karts[i];
        *kart = (Kart){takes_part(racer, i) ? RACING : ABSENT, .place = place};
        kart_put(kart, &racer->route,
                 route_spot(&racer->route, -GRID_FRONT - GRID_STEP * (place - 1),
                            place % 2 ? -GRID_SIDE : GRID_SIDE));
    }
}

void race_start(Racer *racer) {
    const Race *race = racer->race = &races[stage_of(&racer->round, &racer_stages)];
    route_build(&racer->route, track_map(race->track), race->is_reversed);
    items_start(racer);
    race_line_up(racer);
}

// A rival that was ahead when the second player took it over stays ahead, so that joining and
// braking wins nothing.
int team_place(const Racer *racer) {
    const int first = racer->karts[0].place, second = racer->karts[1].place;
    return racer->team == PLAYERS ? min(first, second)
                                  : first + (racer->owes_place && second > first);
}

int worst_place(const Racer *racer) {
    return racer->race->kind == KNOCKOUT ? KARTS - 1 - racer->knocked_out
                                         : racer->race->worst_place;
}

static int team_laps(const Racer *racer) {
    return max(racer->karts[0].laps, racer->karts[racer->team - 1].laps);
}

int frames_left(const Racer *racer) {
    const int laps = min(team_laps(racer) + 1, racer->race->laps);
    return max(STANDING_START + laps * lap_allowance(racer) - racer->clock, 0);
}

bool is_in_danger(const Racer *racer) {
    const bool decides = racer->race->kind == KNOCKOUT ? racer->clock > SECONDS(12)
                                                       : team_laps(racer) == racer->race->laps - 1;
    return racer->phase == UNDER_WAY &&
           (frames_left(racer) < HURRY_TIME || (decides && team_place(racer) > worst_place(racer)));
}

// Those that are home or out keep their places.
static void rank(Racer *racer) {
    int home = 0, count = 0;
    Kart *racing[KARTS];
    for (Kart *kart = racer->karts; kart < racer->karts + KARTS; kart++) {
        home += kart->status == FINISHED;
        if (kart->status == RACING) {
            int place = count++;
            for (; place && racing[place - 1]->spot.distance < kart->spot.distance; place--) {
                racing[place] = racing[place - 1];
            }
            racing[place] = kart;
        }
    }
    for (int i = 0; i < count; i++) {
        racing[i]->place = home + i + 1;
    }
}

static void count_lap(Racer *racer, int number) {
    Kart *kart = &racer->karts[number];
    if (kart->status != RACING || kart->spot.lap <= kart->laps) {
        return;
    }
    kart->laps++;
    kart->lap_frames = racer->clock - kart->lap_began;
    kart->lap_began = racer->clock;
    kart->events |= LAPPED;
    if (number < racer->round.players) {
        records_try(racer, number);
    }
    if (kart->laps == racer->race->laps) {
        kart->status = FINISHED;
        kart->ended = racer->clock;
    }
}

static void enter(Racer *racer, RacePhase phase) {
    racer->phase = phase;
    racer->phase_clock = 0;
    racer->round.music = NULL;
}

static void lose(Racer *racer, const char *verdict) {
    racer->verdict = verdict;
    enter(racer, LOST);
    racer->round.lives--;
    racer->round.shake = 20;
    round_cue(&racer->round, &racer_lose);
    for (int i = 0; i < racer->round.players; i++) {
        racer->karts[i].spin = SPIN_TIME;
        racer->karts[i].boost = racer->karts[i].drift = racer->karts[i].charge = 0;
    }
}

// Once all the others have begun a new lap, the last is out. The final lap ends as any race does.
static void knock_out(Racer *racer) {
    Kart *last = NULL;
    int through = 0;
    for (Kart *kart = racer->karts; kart < racer->karts + KARTS; kart++) {
        through += kart->status != KNOCKED_OUT && kart->laps > racer->knocked_out;
        last = kart->status == RACING && kart->place > worst_place(racer) ? kart : last;
    }
    if (!last || through < worst_place(racer) || racer->knocked_out == racer->race->laps - 1) {
        return;
    }
    if (team_place(racer) > worst_place(racer)) {
        lose(racer, "KNOCKED OUT");
        return;
    }
    last->status = KNOCKED_OUT;
    last->ended = racer->clock;
    racer->knocked_out++;
    round_cue(&racer->round, &racer_knockout);
}

// The race goes on, unless that was the last life.
static void burn(Racer *racer) {
    round_cue(&racer->round, &racer_burn);
    if (racer->round.lives == 1) {
        lose(racer, "BURNT OUT");
    } else {
        racer->round.lives--;
    }
}

static void decide(Racer *racer) {
    int rivals_home = 0, team_racing = 0, home_since = -1;
    for (int i = 0; i < KARTS; i++) {
        const Kart *kart = &racer->karts[i];
        if (i >= racer->team) {
            rivals_home += kart->status == FINISHED;
        } else if (kart->status == FINISHED) {
            home_since = max(home_since, racer->clock - kart->ended);
        } else {
            team_racing += kart->status == RACING;
        }
    }
    if (home_since < 0 ? rivals_home >= worst_place(racer) || !frames_left(racer)
                       : team_place(racer) > worst_place(racer)) {
        lose(racer, frames_left(racer) ? "TOO FAR BEHIND" : "OUT OF TIME");
    } else if (home_since >= 0 && (!team_racing || home_since >= PARTNER_WAIT)) {
        enter(racer, QUALIFIED);
        award_points(racer);
        round_cue(&racer->round, team_place(racer) == 1 ? &racer_victory : &racer_finish);
    }
}

void race_judge(Racer *racer) {
    racer->clock++;
    rank(racer);
    for (int i = 0; i < KARTS; i++) {
        count_lap(racer, i);
    }
    for (int i = 0; i < racer->team && racer->phase == UNDER_WAY; i++) {
        if (racer->karts[i].events & BURNT && racer->karts[i].status == RACING) {
            burn(racer);
        }
    }
    if (racer->race->kind == KNOCKOUT) {
        knock_out(racer);
    }
    if (racer->phase == UNDER_WAY) {
        decide(racer);
    }
}
