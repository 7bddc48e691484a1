// What a race sounds like: an effect for each event, and the motors and tyres, which loop.
#include "racer.h"

enum {
    IDLE_CENTS = -700,
    GEAR_SPEED = PER_SECOND(88), // three gears reach the top speed
    GEAR_CENTS = 900,            // that the motor climbs in one
    SHIFT_CENTS = 330,           // by which each begins higher than the last
    EARSHOT = 260,
    LAST_LAP_CENTS = 100, // the music goes up a semitone, and so faster
    WARN_EVERY = MILLISECONDS(250),
};

void cue_events(Racer *racer) {
    static const struct {
        unsigned event;
        const Tune *sound;
    } sounds[] = {
        {HOPPED, &racer_hop},     {CHARGED, &racer_charge},  {BOOSTED, &racer_boost},
        {BUMPED, &racer_thud},    {LAUNCHED, &racer_launch}, {LANDED, &racer_thud},
        {FELL, &racer_fall},      {SPUN, &racer_spin},       {TOOK_CRATE, &racer_crate},
        {GOT_ITEM, &racer_ready}, {DROPPED, &racer_drop},    {FIRED, &racer_fire},
        {LAPPED, &racer_lap},
    };
    Round *round = &racer->round;
    for (int player = 0; player < round->players; player++) {
        const unsigned events = racer->karts[player].events;
        for (int i = 0; events && i < COUNT_OF(sounds); i++) {
            if (events & sounds[i].event) {
                round_cue(round, sounds[i].sound);
            }
        }
        round->shake = max(round->shake, events & SPUN ? 14 : events & (BUMPED | LANDED) ? 7 : 0);
    }
    for (int i = 0; i < MOST_HAZARDS; i++) {
        const Hazard *hazard = &racer->hazards[i];
        if (hazard->kind == ROCKET && (unsigned)hazard->target < round->players &&
            hazard->age % WARN_EVERY == 1) {
            round_cue(round, &racer_warning);
        }
    }
}

static int motor_cents(const Racer *racer, const Kart *kart) {
    if (racer->phase == COUNTDOWN) {
        return IDLE_CENTS + min(kart->revs * 60, 1400);
    }
    const Fixed speed = abs(kart->speed);
    const int gear = min(speed / GEAR_SPEED, 2);
    return IDLE_CENTS + gear * SHIFT_CENTS + (speed - gear * GEAR_SPEED) * GEAR_CENTS / GEAR_SPEED +
           (kart->is_flying ? 300 : 0) - (kart->surface == RACER_VERGE ? kart->rolled % 32 * 6 : 0);
}

static void play_loop(const Tune *loop, int cents, int percent) {
    if (percent <= 0) {
        sound_stop(loop);
        return;
    }
    sound_pitch(loop, cents);
    sound_volume(loop, percent);
    if (!sound_playing(loop)) {
        sound_effect(loop);
    }
}

// The other motor is the second player's, or else the nearest rival's, with its Doppler shift.
static void play_other_motor(const Racer *racer, const Kart *own, int percent) {
    const Kart *nearest = own;
    int lead = EARSHOT;
    for (const Kart *kart = racer->karts; kart < racer->karts + KARTS; kart++) {
        const int gap = route_gap(&racer->route, &own->spot, &kart->spot);
        if (kart != own && is_on_track(kart) && abs(gap) < abs(lead)) {
            nearest = kart;
            lead = gap;
        }
    }
    if (racer->round.players == PLAYERS) {
        nearest = watched_kart(racer, 1);
        lead = 0;
    }
    play_loop(&racer_other_motor, motor_cents(racer, nearest) - clamp(4 * lead, -120, 120),
              percent * (EARSHOT - abs(lead)) / EARSHOT);
}

void play_motors(const Racer *racer, bool moves) {
    const Kart *own = watched_kart(racer, 0),
               *second = watched_kart(racer, racer->round.players - 1);
    const bool is_heard = moves && racer->round.act == STAGE_PLAYS;
    const int percent = !is_heard ? 0 : racer->phase <= UNDER_WAY ? 100 : 100 - racer->phase_clock;
    play_loop(&racer_motor, motor_cents(racer, own),
              own->input.held & GAS ? percent : percent * 2 / 3);
    play_other_motor(racer, own, percent);
    const Kart *slider = own->drift || own->spin ? own : second;
    const bool skids = (slider->drift || slider->spin) && !slider->height;
    play_loop(&racer_skid, 2 * slider->charge, skids ? percent : 0);
    const bool is_last_lap = max(own->laps, second->laps) >= racer->race->laps - 1;
    sound_pitch(racer->race->music, is_last_lap ? LAST_LAP_CENTS : 0);
}
