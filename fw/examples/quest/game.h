// Foxlight: a fox fetches the beacon's flame back from a moth. All places are in the map's pixels.
#pragma once

#include <rvcade_kit.h>

enum { PLACES = 4, HEARTS = 3, HUD_HEIGHT = 40 };
enum { MOST_THINGS = 64, FADE_TIME = MILLISECONDS(250), BLACK = 0x000 };

typedef enum { DOWN, UP, LEFT, RIGHT } Facing;

// All that a saved game keeps. All zeros is a new game.
typedef struct {
    uint8_t place, arrival; // the map, and the object in it at which the hero appears
    uint8_t gems, more_hearts;
    bool has_key, has_flame;
    bool gone[PLACES][MOST_THINGS];
} Progress;

typedef struct {
    Body body; // the feet
    Facing facing;
    int swing_frames, hurt_frames;
} Hero;

// One of the map's objects, in play.
typedef struct {
    const MapObject *object;
    Body body;
    bool gone;
    int wounds, hurt_frames, waypoint;
} Thing;

typedef struct {
    Round round;
    Progress progress;
    const Map *map;
    Camera camera;
    Hero hero;
    Thing things[MOST_THINGS];
    int thing_count;
    const MapObject *door; // that the hero is going through
    Fade fade;
    const MapObject *speaker;
    Typewriter speech;
    Particles particles;
    bool beacon_lit;
    Menu menu;
} Quest;

#define EACH_THING(it, quest)                                                                      \
    for (__auto_type(it) = (quest)->things; (it) < (quest)->things + (quest)->thing_count; (it)++)

extern const Game quest_game;

void hero_move(Quest *quest, const Input *input);
void hero_draw(const Quest *quest);
Box hero_reach(const Hero *hero);

void things_place(Quest *quest);
void things_touch(Quest *quest);
void things_draw(const Quest *quest, bool in_front);
void take_away(Quest *quest, Thing *thing);

void say(Quest *quest, const MapObject *speaker, const char *words);
bool talk_begin(Quest *quest);
bool talk_update(Quest *quest, const Input *input);
void talk_draw(const Quest *quest);

void foes_update(Quest *quest);
bool is_guard(const Thing *thing, const MapObject *treasure);

static inline Vector middle_of(const Body *body) {
    return (Vector){body->at.x + PIXELS(body->width / 2), body->at.y + PIXELS(body->height / 2)};
}
