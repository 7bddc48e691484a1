// Comet Karts: a cup of seven races. Lengths are pixels of the ground, where a kart is 22 wide, the
// road 128 and a track's map 2,048 by 1,024.
#pragma once

#include <rvcade_kit.h>

enum {
    KARTS = 6, // the first two are the players', and the last is the champion's
    CHAMPION = KARTS - 1,
    RACES = 7,
    LIVES = 3,
    GROUND_WIDTH = 2048,
    GROUND_HEIGHT = 1024,
    MOST_LEGS = 128,
    MOST_CRATES = 6,
    MOST_HAZARDS = 10,

    INTRO_TIME = SECONDS(2),
    COUNT_TIME = MILLISECONDS(700), // for each of three, two and one
    START_TIME = INTRO_TIME + 3 * COUNT_TIME,
    FLAG_TIME = SECONDS(3), // from the finish to the results
    LOST_TIME = SECONDS(4),
    FALL_TIME = SECONDS(1),
    SPIN_TIME = MILLISECONDS(800),
    EMBER_FALLS = MILLISECONDS(400),
    DRAW_TIME = SECONDS(1), // from breaking a crate until its item can be used

    FULL_LOCK = 240, // of the steering wheel
    BLUE_CHARGE = 80,
    GOLD_CHARGE = 180,

    TOP_SPEED = PER_SECOND(250),
    BOOST_SPEED = PER_SECOND(345),
    TURN_RATE = DEGREES(104) / FRAMES_PER_SECOND,
    DRIFT_RATE = DEGREES(105) / FRAMES_PER_SECOND, // and steering adds or takes up to:
    DRIFT_TRIM = DEGREES(68) / FRAMES_PER_SECOND,
    DRIFT_SPEED = PER_SECOND(140), // the least

    GAS = BUTTON_A,
    DRIFT = BUTTON_B,
    BRAKE = BUTTON_DOWN,
    USE_ITEM = BUTTON_UP,
};

// From minus half a turn to half a turn.
static inline Angle shortest(Angle angle) {
    return (int16_t)angle;
}

// ---- The cup.

typedef enum { PARK, BAY, PASS, STAR, TRACKS } TrackName;
typedef enum { DAY, NIGHT, SHORE, SUNSET, SNOW, FOG, SPACE, WEATHERS } Weather;
typedef enum { GRAND_PRIX, KNOCKOUT, DUEL, TIME_TRIAL, FINALE } RaceKind;
typedef enum { NO_ITEM, TURBO, OIL, ROCKET, ROLLER, EMBER } Item; // the last two are in no crate

typedef struct {
    RaceKind kind;
    TrackName track;
    bool is_reversed, has_rollers;
    Weather weather;
    int laps;
    int worst_place; // that goes on to the next race
    int lap_frames;  // that the clock gains for each lap
    int skill;       // of the champion, up to 100
    Item best_item;
    const Tune *music;
    const char *goal;
} Race;

// ---- The middle of the road, as straight legs.

enum { UNIT_BITS = 12 };

typedef struct {
    int16_t x, y, way_x, way_y; // its start, and its direction with UNIT_BITS of fraction
    int16_t start, length;      // along the lap
    int16_t heading;
    int16_t lane; // how far right of it a driver does best
} Leg;

typedef struct {
    Leg legs[MOST_LEGS];
    int count, length;
    const Grid *grid;
} Route;

// A place, by the route.
typedef struct {
    int leg, along, side; // `side` is to the right
    int distance;         // from the start of the race
    int lap;              // from 0, or -1 on the grid
} Spot;

// ---- What races.

typedef enum { ABSENT, RACING, FINISHED, KNOCKED_OUT } KartStatus;

typedef struct {
    KartStatus status;
    Input input;
    Vector at, drive, knock; // it moves by the engine's `drive` and what is left of any `knock`
    Angle heading, course;   // the way that it points, and the way that it goes
    Fixed speed, height, rise;
    bool is_flying; // off a ramp
    int wheel;
    int drift, charge;           // -1 to the left or 1 to the right, and for how long
    int boost, spin, fall, safe; // frames left of each
    int revs, tow;               // frames of gas on the grid, and in a slipstream
    int surface;
    Spot spot;
    Item item;
    int item_wait;
    int place;       // from 1
    int laps;        // finished
    int lap_began;   // by the race's clock, as is
    int ended;       // when it finished or was knocked out
    int lap_frames;  // of its latest
    unsigned rolled; // pixels
    Angle view;      // of the camera behind it
    int rush;        // how far a boost has widened that
    unsigned events; // of this frame
} Kart;

enum {
    HOPPED = 1 << 0,
    CHARGED = 1 << 1,
    BOOSTED = 1 << 2,
    BUMPED = 1 << 3,
    LAUNCHED = 1 << 4,
    LANDED = 1 << 5,
    FELL = 1 << 6,
    SPUN = 1 << 7,
    TOOK_CRATE = 1 << 8,
    GOT_ITEM = 1 << 9,
    DROPPED = 1 << 10,
    FIRED = 1 << 11,
    LAPPED = 1 << 12,
    BURNT = 1 << 13,
};

typedef struct {
    int16_t x, y, wait; // frames until it is back
} Crate;

typedef struct {
    Item kind;
    int x, y;
    Spot spot;
    int age;
    int owner, target; // karts, or -1
} Hazard;

typedef enum { COUNTDOWN, UNDER_WAY, QUALIFIED, LOST } RacePhase;

typedef struct {
    Round round;
    const Race *race;
    RacePhase phase;
    int phase_clock;
    int clock; // frames since the start
    int team;  // how many players lined up for this race
    bool has_joined;
    bool owes_place; // the second player took over a rival that was ahead
    int worry;       // for the music
    int knocked_out;
    const char *verdict; // why the race was lost
    Kart karts[KARTS];
    Crate crates[MOST_CRATES];
    Hazard hazards[MOST_HAZARDS];
    int crate_count;
    int points[KARTS], gained[KARTS]; // in the cup, and in this race
    uint16_t best_laps[RACES];        // in frames, or 0
    int record_holder, record_cheer;  // of a new one, and frames left to show it
    Route route;
} Racer;

// cup.c
extern const Stages racer_stages;
extern const Race races[RACES];
const Map *track_map(TrackName track);
int rival_skill(const Racer *racer, int kart);
int lap_allowance(const Racer *racer);
void award_points(Racer *racer);
int cup_place(const Racer *racer, int kart);

// route.c
void route_build(Route *route, const Map *map, bool is_reversed);
Spot route_spot(const Route *route, int distance, int side);
Spot route_find(const Route *route, int x, int y);
void route_follow(const Route *route, Spot *spot, int x, int y);
void route_advance(const Route *route, Spot *spot, int pixels);
MapPoint route_point(const Route *route, const Spot *spot);
int route_gap(const Route *route, const Spot *from, const Spot *to); // the shorter way, signed

// As grid_at() on a map that repeats, but in line: a track's grid has 4 bits for every 16 pixels.
static inline int surface_at(const Route *route, int x, int y) {
    const unsigned cell =
        (unsigned)y % GROUND_HEIGHT / 16 * (GROUND_WIDTH / 16) + (unsigned)x % GROUND_WIDTH / 16;
    return route->grid->cells[cell / 2] >> cell % 2 * 4 & 15;
}

// kart.c
void kart_put(Kart *kart, const Route *route, Spot spot);
void kart_rev(Kart *kart, bool is_go);
void kart_drive(Kart *kart, const Route *route);
void kart_boost(Kart *kart, int frames);
bool kart_spin(Kart *kart); // false if it was safe

static inline bool is_on_track(const Kart *kart) {
    return (kart->status == RACING || kart->status == FINISHED) && !kart->fall;
}

// traffic.c
void karts_meet(Kart karts[KARTS]);

// items.c
void items_start(Racer *racer);
void items_update(Racer *racer);
int roller_side(const Hazard *roller, int frames_ahead);

// driver.c
Buttons rival_buttons(const Racer *racer, int kart);
Buttons racer_autoplay(const Racer *racer);

// race.c
void race_start(Racer *racer);
void race_line_up(Racer *racer);
void race_judge(Racer *racer);
int team_place(const Racer *racer);
int worst_place(const Racer *racer);
int frames_left(const Racer *racer);
bool is_in_danger(const Racer *racer);

// records.c
void records_load(Racer *racer);
void records_try(Racer *racer, int kart);
void records_save(const Racer *racer);

// noise.c
void cue_events(Racer *racer);
void play_motors(const Racer *racer, bool moves);

// racer.c
void racer_start(Racer *racer);
void racer_update(Racer *racer, const Input *input);
const Kart *watched_kart(const Racer *racer, int player);

// draw.c, title.c
void racer_draw(const Racer *racer);
void racer_draw_title(unsigned clock);
void expect_panel(bool will_have);

extern const Game racer_game;
