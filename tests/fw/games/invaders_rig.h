// What the tests of Moon Swarm share.
#pragma once

#include "games/invaders/invaders.h"
#include "support/rig.h"

#include <string.h>

enum { NEVER = 1 << 30, OPEN_X = 304, LONGEST_STAGE = SECONDS(300) };

static Invaders game;
static Swarm *const swarm = &game.swarm;
static Bug *const bugs = game.swarm.bugs;
static Cannon *const cannon = game.cannons;
static Shot *const missiles = game.shots, *const laser = &game.shots[MISSILES];
static uint32_t (*const shields)[SHIELD_ROWS] = game.shields.rows;

// A stage that has just begun, in which no missile, diver or saucer comes unless a test sends it.
static void start_quietly(int level) {
    rig_start(&invaders_game, &game, 1);
    rig_skip_to(level);
    rig_hold(0, READY_TIME);
    swarm->reload_frames = swarm->dive_frames = game.saucer.wait = NEVER;
}

static void keep_only(int first, int count) {
    swarm->living = 0;
    for (int i = 0; i < BUGS; i++) {
        bugs[i].health *= i >= first && i < first + count;
        swarm->living += bugs[i].health > 0;
    }
}

static Bug *first_of(Kind kind) {
    for (Bug *bug = bugs; bug < bugs + BUGS; bug++) {
        if (bug->health && bug->kind == kind) {
            return bug;
        }
    }
    return NULL;
}

static Bug *first_diver(void) {
    for (Bug *bug = bugs; bug < bugs + BUGS; bug++) {
        if (bug->health && bug->errand == DIVING) {
            return bug;
        }
    }
    return NULL;
}

// Lets one bug dive within ten seconds, and returns it, or NULL if none would.
static Bug *await_diver(void) {
    swarm->dive_frames = 0;
    for (int frame = 0; frame < SECONDS(10) && !first_diver(); frame++) {
        rig_hold(0, 1);
    }
    swarm->dive_frames = NEVER;
    return first_diver();
}

// Plays with a marching swarm standing still.
static void hold_still(Buttons buttons, int frames) {
    for (; frames; frames--) {
        swarm->effort = PIXELS(-100);
        rig_hold(buttons, 1);
    }
}

static void send(Shot *shot, int x, int y, Fixed speed) {
    *shot = (Shot){speed < 0 ? LASER : MISSILE, PIXELS(x), PIXELS(y), 0, speed};
}

static void shoot_up_from(int x, int y) {
    for (send(laser, x, y, PIXELS(-LASER_SPEED)); laser->kind;) {
        hold_still(0, 1);
    }
}

// Puts a laser into the middle of a bug.
static void shoot(const Bug *bug) {
    send(laser, bug->x + MUZZLE, bug->y + SHOT_HEIGHT, PIXELS(-LASER_SPEED));
    hold_still(0, 1);
}

static void drop_from(int x, int y) {
    for (send(missiles, x, y, FIRST_MISSILE_SPEED); missiles->kind;) {
        hold_still(0, 1);
    }
}

static int count_shots(const Shot *first, int count) {
    int flying = 0;
    for (int i = 0; i < count; i++) {
        flying += first[i].kind != NO_SHOT;
    }
    return flying;
}

static int shield_x(int index) {
    return SHIELD_X + index * SHIELD_PITCH + game.shields.drift;
}

static void present(void) {
    frame_begin();
    invaders_draw(&game);
    frame_present();
}
