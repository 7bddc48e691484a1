// Dino Dusk: gather the eggs of seven places before night falls, and beat the Wraith King.
#pragma once

#include "rvcade_kit.h"

enum {
    HEARTS = 3,
    MOST_FIRE = 3,
    PLAYER_WIDTH = 20, // what walls and ledges feel; the picture is a little wider
    PLAYER_HEIGHT = 32,
    HEAD_HEIGHT = 16,
    PICTURE_OVERHANG = 2,
    EGG_WIDTH = 16,
    EGG_HEIGHT = 20,
    FOE_SIZE = 24,

    CELL = 16,  // the unit of a stage's plan
    PIECE = 32, // the width of a ledge's picture
    LEFT_WALL = 16,
    RIGHT_WALL = 624,
    CEILING = 16,
    FLOOR_Y = 448,
    LOWER_ROOM_Y = 240, // the upper ghost's part of the room ends here

    SAFE_TIME = SECONDS(2),
    CHEER_TIME = MILLISECONDS(700),
    DEATH_TIME = MILLISECONDS(2500),
    WARNING_TIME = MILLISECONDS(750), // for which a foe shows before it moves or hurts
    CRUMBLE_TIME = MILLISECONDS(700),
    RAGE_TIME = SECONDS(2),
    DAYLIGHT = SECONDS(90), // after which the Shade comes
};

// ---- The plan of a stage.

typedef enum {
    HOLLOW,
    CAVE,
    CLOUDS,
    POOL,
    RIDGE,
    WOOD,
    THROAT,
    CRATER,
    STAGES,
    DAWN = STAGES
} Place;

// In the order of ledge.png, where a lift looks like a ferry.
typedef enum { TURF, CRUMBLY, ICE, SPRING, FERRY, LIFT } LedgeKind;
typedef enum { NO_SEA, WATER, LAVA } SeaKind;

typedef enum {
    NO_FOE,
    UPPER_GHOST, // from here on they chase
    LOWER_GHOST,
    ROAMING_GHOST,
    SHADE,
    KING,
    FISH,
    BEETLE, // paces
    GLIDER, // from here on they fly past, and come again
    ICICLE,
    CINDER,
    EMBER,
    FOE_KINDS,
} FoeKind;

enum { MOST_LEDGES = 10, MOST_CAST = 5, SCENERY_COLOURS = 19, SCENERY_BANDS = 5 };

typedef struct {
    uint8_t kind, column, row, pieces;
    int8_t travel; // cells that a ferry goes right, or a lift down, before it comes back
} LedgePlan;

typedef struct {
    uint8_t kind, x, y; // in eights of pixels
} FoePlan;

typedef struct {
    const Map *scenery;
    const Tune *music;
    uint8_t goal;  // eggs to gather, or blows that the King can take
    uint8_t nests; // eggs lie on this many of the first ledges
    bool eggs_run;
    uint8_t sea, sea_row, tide; // the tide goes so many pixels each way from that row
    // The dinosaur starts on the first, and the first egg lies on the second.
    LedgePlan ledges[MOST_LEDGES];
    FoePlan cast[MOST_CAST];

    uint8_t wind;                      // pixels a frame that it pans the scenery
    int8_t mote_fall;                  // quarter pixels a frame that specks in the air fall
    uint8_t depths[SCENERY_BANDS];     // 32nds of a pan by which each band slides, from the top
    uint16_t colours[SCENERY_COLOURS]; // in place of the first stage's
} Stage;

// ---- The state.

typedef struct {
    int x, y, width, kind;
    int moved_x, moved_y; // in this frame
    int travel;           // pixels, and so frames, from one end of its way to the other
    int wear;             // frames since a crumbly one was trodden on
} Ledge;

typedef struct {
    const Stage *stage;
    int clock, sea_y, ledge_count;
    Ledge ledges[MOST_LEDGES];
} Room;

typedef struct {
    Vector at, speed;
    bool facing_left, on_ground;
    int jump_wish;  // frames for which a press of A still counts
    int footing;    // frames for which it can still jump, after leaving a ledge
    int ledge;      // where its feet last stood
    unsigned steps; // frames spent walking
} Player;

typedef struct {
    Vector at, speed;
    int kind;
    int age; // from 0 it hurts; just before that it shows; and before that it is away
    bool facing_left;
    unsigned steps; // frames spent moving
} Foe;

typedef enum { BLUE_EGG, GREEN_EGG, PINK_EGG, GOLD_EGG, RAINBOW_EGG, EGG_COLOURS } EggColour;

typedef struct {
    int x, y; // the middle of its foot
    EggColour colour;
    int ledge, speed;
} Egg;

typedef struct {
    Vector at;   // where a dinosaur would be that had it at its middle
    Fixed speed; // it is out when it has none
} Flame;

// Points that float up from where they were won.
typedef struct {
    int frames, x, y, points;
} Cheer;

enum { FOES = MOST_CAST + 1 }; // the last is the Shade

typedef struct {
    Round round;
    int to_go;        // of the stage's goal
    int fire;         // flames in stock
    int safe_frames;  // left, after a hit
    int death_frames; // since the last heart went
    int rage_frames;  // left, after the King is hit
    Cheer cheer;
    Egg egg;
    Player players[PLAYERS];
    Flame flames[PLAYERS];
    Foe foes[FOES];
    Room room;
    Particles particles;
} Dino;

// stages.c
extern const Stage stage_plans[STAGES + 1];
extern const Stages dino_stages;

// room.c
void room_start(Room *room, const Stage *stage);
void room_move(Room *room);
// The first ledge that feet this wide meet on their way down from `from` to `to`, or -1.
int ledge_between(const Room *room, int x, int width, Fixed from, Fixed to);

// The nearest place to x that is that far from both ends of the ledge.
int nearest_on(const Ledge *ledge, int x, int margin);

static inline bool is_solid(const Ledge *ledge) {
    return ledge->wear < CRUMBLE_TIME;
}

// player.c
typedef enum { WENT_ON, JUMPED, LANDED, SPRANG, SPLASHED, SANK } Event;
void player_start(Player *player, const Room *room);
Event player_move(Player *player, const Room *room, const Input *input);
int player_pose(const Player *player); // a frame of body.png
// Whether the mask overlaps the dinosaur's head or body by that many pixels.
bool player_touches(const Player *player, const Mask *mask, int pixels);

static inline int middle_of(const Player *player) {
    return whole(player->at.x) + PLAYER_WIDTH / 2;
}

static inline int feet_of(const Player *player) {
    return whole(player->at.y) + PLAYER_HEIGHT;
}

// foes.c
typedef struct {
    const Animation *animation;
    uint16_t slowest, fastest; // pixels a second
    uint16_t gravity;          // pixels a second squared
    uint8_t recolour;
    bool is_soft; // so it can be jumped on
} Breed;

extern const Breed breeds[FOE_KINDS];
void foes_start(Dino *dino);
void foes_move(Dino *dino);
void foe_knock_out(Foe *foe);

// fight.c
// Whether a foe that can hurt is within that reach, middle to middle, of a dinosaur at that place.
bool is_near(const Foe *foe, const Vector *at, int reach);
void spit_fire(Dino *dino, int who, const Input *input);
bool is_bitten(Dino *dino, Player *player); // unless it lands on the foe, which beats that

// eggs.c
int egg_points(EggColour colour);
void egg_start(Dino *dino);
void egg_move(Dino *dino);
void egg_collect(Dino *dino, const Player *player);

// dino.c
int daylight_seconds(const Dino *dino);
void reward(Dino *dino, int points, int x, int y, const Tune *sound);
void advance(Dino *dino); // one step toward the stage's goal
void dino_start(Dino *dino);
void dino_update(Dino *dino, const Input *input);

// scenery.c
void draw_room(const Room *room, int pan, int shake);

// draw.c
void dino_draw(const Dino *dino);
void dino_draw_title(unsigned clock);

// autoplay.c
Buttons dino_autoplay(const Dino *dino);

extern const Game dino_game;
