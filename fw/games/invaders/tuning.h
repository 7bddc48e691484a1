// Moon Swarm's places, sizes, speeds and times.
#pragma once

#include "rvcade_kit.h"

// Places and sizes, in screen pixels. All the art is drawn at twice its size.
enum {
    ZOOM = 2,
    MIDDLE = VIDEO_WIDTH / 2,
    FIELD_LEFT = 16,
    FIELD_RIGHT = VIDEO_WIDTH - FIELD_LEFT,
    FIELD_TOP = 24,
    GROUND_Y = 440,
    DANGER_Y = 300, // a swarm this low changes the music, and sends no more divers

    ROWS = 5,
    COLUMNS = 11,
    BUGS = ROWS * COLUMNS,
    BUG_WIDTH = 32,
    BUG_HEIGHT = 24,
    COLUMN_PITCH = 40,
    ROW_PITCH = 28,
    SWARM_Y = 60,     // where a swarm that marches begins
    ARRIVAL_Y = -170, // and one that flies
    STRIDE = 8,       // one step sideways

    CANNON_WIDTH = 32,
    CANNON_Y = GROUND_Y - 24,
    RIGHTMOST = FIELD_RIGHT - CANNON_WIDTH, // for a cannon or a bug
    SAUCER_WIDTH = 48,
    SAUCER_Y = 34,
    CAPSULE_SIZE = 24,

    SHOT_WIDTH = 6,
    SHOT_HEIGHT = 16, // more than a shot moves in a frame, so it can jump over nothing
    MUZZLE = 12,      // from the left of a cannon or a bug to the left of its shot
    LASERS = 3,       // for each cannon, with the best of weapons
    MISSILES = 8,
    SHOTS = MISSILES + PLAYERS * LASERS,

    SHIELDS = 4,
    SHIELD_WIDTH = 64,
    SHIELD_ROWS = 16, // of art
    SHIELD_X = 84,
    SHIELD_PITCH = 136,
    SHIELD_Y = 364,

    LAMP_REACH = 48, // to each side, as is the next
    HULL_REACH = 160,
    HULL_HEIGHT = 60,
    CORE_DEPTH = 76, // below the top of the hull
};

// A flying bug's speed is in sixteenths of a pixel a frame.
#define BUG_SPEED(pixels_a_second) (16 * (pixels_a_second) / FRAMES_PER_SECOND)

// Where there is a pair, the stages go from the first value to the second by HARDEST_LEVEL.
enum {
    HARDEST_LEVEL = 16,

    LIVES = 3,
    MOST_LIVES = 5,
    POINTS_FOR_A_LIFE = 1000,
    HITS_FOR_A_MULTIPLE = 4, // in a row
    TOP_MULTIPLE = 4,

    CANNON_SPEED = 240 / FRAMES_PER_SECOND,
    LASER_SPEED = 660 / FRAMES_PER_SECOND,
    FAN_SPREAD = PER_SECOND(120),
    LANCE_DAMAGE = 3,
    RAPID_TIME = MILLISECONDS(180),
    KILLS_FOR_A_CAPSULE = 14,
    CAPSULE_SPEED = 120 / FRAMES_PER_SECOND,

    FIRST_MISSILE_SPEED = PER_SECOND(150),
    LAST_MISSILE_SPEED = PER_SECOND(410),
    ORB_SWERVE = PER_SECOND(200), // at most
    ORB_SPREAD = PER_SECOND(70),
    FIRST_WAIT_PERCENT = 100, // of a wave's times between missiles and between dives
    LAST_WAIT_PERCENT = 40,

    FIRST_MARCH_SPEED = PER_SECOND(12), // of a great many bugs
    LAST_MARCH_SPEED = PER_SECOND(28),
    HURRY = 14,                   // a lone bug is this many times faster again
    SINK_SPEED = PER_SECOND(1.4), // of a swarm that flies
    FIRST_DIVE_SPEED = BUG_SPEED(190),
    LAST_DIVE_SPEED = BUG_SPEED(380),
    LEAP_SPEED = BUG_SPEED(-110), // with which a dive begins
    SWERVE_SPEED = BUG_SPEED(170),
    DIVE_PUSH = BUG_SPEED(450) / FRAMES_PER_SECOND,
    COMMIT_Y = 330, // below this, a diver swerves no more
    HOMING_SPEED = BUG_SPEED(270),
    FLAME_TIME = SECONDS(2),
    LAST_FEW = 4, // bugs, which change the music too

    SAUCER_SPEED = 120 / FRAMES_PER_SECOND,
    SAUCER_WAIT = SECONDS(12), // at least, and up to twice that
    SAUCER_POINTS = 5,         // times one to SAUCER_PRIZES
    SAUCER_PRIZES = 4,

    TURRETS = 6,
    BEAM_TURRETS = 4, // with no more left than this, the mothership uses its beam
    BEAM_WARNS = SECONDS(2),
    BEAM_BURNS = BEAM_WARNS + SECONDS(1),
    BEAM_ENDS = BEAM_BURNS + MILLISECONDS(1300),
    FALL_TIME = SECONDS(4),
    FALL_BEAT = 32, // frames between its blasts

    READY_TIME = MILLISECONDS(1500),
    WRECK_TIME = MILLISECONDS(1000),
    PRIZE_TIME = SECONDS(1),
    FLASH_TIME = MILLISECONDS(330),
    BLINK_TIME = MILLISECONDS(600),
    SAFE_TIME = 3 * BLINK_TIME,
};
