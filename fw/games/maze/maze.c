// The rules of eating and being eaten, and a frame of the game.
#include "maze.h"

// Two that meet head on are within reach on some frame, so they cannot swap places untouched.
_Static_assert((PUFFER_TOP_SPEED + GHOST_TOP_SPEED + FRENZY_SPEED) / 8 * DOWNSTREAM_EIGHTHS +
                       PIXELS(2 * LATE_TURN) <
                   PIXELS(2 * TOUCH_DISTANCE),
               "too fast to be sure of touching");

enum { SLAM_SHAKE = 6, BLOW_SHAKE = 30 }; // frames

static const char *const names[STAGES] = {
    "THE LAGOON\nEAT IT ALL",     "THE ICE\nCHEW THROUGH",        "THE WRECK\nWHIRL ACROSS",
    "THE TEMPLE\nSLAM THE GATES", "THE GYRE\nRIDE THE FLOW",      "THE TRENCH\nWATCH FOR EYES",
    "THE VENTS\nSPARKS WARN",     "THE KRAKEN\nPUFF UP AND BITE",
};

const Stages maze_stages = {
    .names = names,
    .count = STAGES,
    .name_y = 256,
    .ending = "THE KRAKEN IS GONE,\nAND THE SMALL FRY\nARE HUNGRY...",
    .ending_music = &maze_theme,
};

static void hold(Maze *maze, Moment moment, int frames) {
    maze->moment = moment;
    maze->wait = frames;
}

// Something to hear, and to see where the puffer is.
static void show(Maze *maze, const Tune *sound) {
    round_cue(&maze->round, sound);
    maze->splash = SPLASH_TIME;
}

static void start_life(Maze *maze) {
    maze->puffer = (Puffer){{.square = maze->reef.start, .heading = RIGHT}, .wish = RIGHT};
    maze->visited = maze->reef.start;
    maze->reef.shut = SECOND_GATE;
    maze->puff_frames = maze->chest_frames = maze->tide = 0;
    maze_ghosts_start(maze);
    hold(maze, READY, READY_TIME);
}

void maze_start(Maze *maze) {
    maze->stage = stage_of(&maze->round, &maze_stages);
    maze->bites = 0;
    maze->ghost_speed = by_level(maze, GHOST_SPEED, GHOST_TOP_SPEED);
    reef_load(&maze->reef, maze->stage);
    start_life(maze);
}

static void score(Maze *maze, int points) {
    const int earned = maze->round.score / EXTRA_LIFE_EVERY;
    round_score(&maze->round, points);
    if (maze->round.score / EXTRA_LIFE_EVERY > earned) {
        maze->round.lives++;
        show(maze, &engine_record);
    }
}

// A big mouthful stops play for a moment, and shows what it paid.
static void gulp(Maze *maze, const Tune *sound, int points) {
    show(maze, sound);
    maze->prize = points;
    score(maze, points);
    hold(maze, GULPING, GULP_TIME);
}

static void eat(Maze *maze, Ground food) {
    Reef *reef = &maze->reef;
    reef->ground[maze->visited] -= FOOD;
    if (food == PEARL) {
        show(maze, &maze_inflate);
        maze->puff_frames = by_level(maze, PUFF_TIME, SHORTEST_PUFF_TIME);
        if (maze->stage == KRAKEN) { // whose two pearls pay nothing, as each brings back the other
            reef->ground[mirror_of(maze->visited)] = PEARL;
            maze->puff_frames = KRAKEN_PUFF_TIME;
            return;
        }
        maze->ghost_prize = GHOST_POINTS;
        maze_ghosts_scare(maze);
    } else {
        round_cue(&maze->round, food == ICE           ? &maze_crunch
                                : reef->food_left & 1 ? &maze_blip
                                                      : &maze_blop);
    }
    score(maze, food == PEARL ? PEARL_POINTS : FOOD_POINTS);
    if (--reef->food_left == 0) {
        stage_clear(&maze->round);
    } else if (reef->food_left % CHEST_EVERY == 0) {
        round_cue(&maze->round, &maze_glimpse);
        maze->chest_frames = CHEST_TIME;
    }
}

// What the puffer finds on the square that it is nearest to.
static void visit(Maze *maze) {
    Reef *reef = &maze->reef;
    Swimmer *body = &maze->puffer.body;
    const Ground left = reef->ground[maze->visited];
    maze->visited = swimmer_nearest(body);
    const Ground ground = reef->ground[maze->visited];
    if (ground >= FOOD) {
        eat(maze, ground);
    }
    if (ground == START && maze->chest_frames) {
        maze->chest_frames = 0;
        gulp(maze, &maze_treasure, CHEST_POINTS);
    } else if (ground == left) {
        // It has not crossed anything.
    } else if (left == FIRST_GATE || left == SECOND_GATE) {
        reef->shut = left;
        maze->round.shake = SLAM_SHAKE;
        round_cue(&maze->round, &maze_slam);
    } else if (ground == WHIRLPOOL) {
        body->square = maze->visited = mirror_of(maze->visited);
        body->along = 0;
        gulp(maze, &maze_whirl, 0);
    }
}

static bool is_scalded(const Maze *maze, const Swimmer *swimmer) {
    const int square = swimmer_nearest(swimmer);
    return maze->reef.ground[square] == VENT && vent_fuse(square, maze->tide) <= 0;
}

static void lose_life(Maze *maze) {
    maze->round.lives--;
    maze->round.shake = BLOW_SHAKE;
    show(maze, &maze_deflate);
    hold(maze, CAUGHT, CAUGHT_TIME);
}

static void bite(Maze *maze) {
    maze->puff_frames = 0;
    maze->ghost_speed += RAGE_SPEED;
    maze->round.shake = BITE_TIME;
    gulp(maze, &maze_roar, ++maze->bites * BITE_POINTS);
    hold(maze, BITING, BITE_TIME);
    if (maze->bites == KRAKEN_HEALTH) {
        stage_clear(&maze->round);
    }
}

static int gap_between(const Swimmer *a, const Swimmer *b) {
    const Point from = swimmer_point(a), to = swimmer_point(b);
    const int across = abs(from.x - to.x);
    return min(across, abs(REEF_WIDTH - across)) + abs(from.y - to.y);
}

static void touch(Maze *maze, Ghost *ghost) {
    if (ghost->state == FLEEING) {
        ghost->state = BONES;
        gulp(maze, &maze_gulp, maze->ghost_prize);
        maze->ghost_prize *= 2;
    } else if (maze->stage == KRAKEN && maze->puff_frames) {
        bite(maze);
    } else {
        lose_life(maze);
    }
}

static void meet(Maze *maze, Ghost *ghost) {
    const int gap = gap_between(&maze->puffer.body, &ghost->body);
    if (gap < TOUCH_DISTANCE || has_arm(&maze->reef, maze->visited)) {
        touch(maze, ghost);
    } else if (is_scalded(maze, &ghost->body)) {
        ghost->state = BONES;
        round_cue(&maze->round, &maze_crunch);
    } else if (gap < ALARM_DISTANCE && !maze->puff_frames && maze->tide % HEARTBEAT == 0) {
        round_cue(&maze->round, &maze_heartbeat);
    }
}

static void play(Maze *maze, Buttons held) {
    maze->tide++;
    maze->puff_frames -= maze->puff_frames > 0;
    maze->chest_frames -= maze->chest_frames > 0;
    puffer_swim(&maze->puffer, &maze->reef, held, by_level(maze, PUFFER_SPEED, PUFFER_TOP_SPEED));
    visit(maze);
    if (maze->round.act != STAGE_PLAYS) {
        return;
    }
    if (maze->stage == KRAKEN) {
        maze_arms_reach(maze);
    } else {
        maze_ghosts_swim(maze);
    }
    if (is_scalded(maze, &maze->puffer.body)) {
        lose_life(maze);
    }
    for (GhostKind kind = 0; kind < GHOSTS && maze->moment == PLAYING; kind++) {
        if (maze->ghosts[kind].state != BONES) {
            meet(maze, &maze->ghosts[kind]);
        }
    }
}

static void end_wait(Maze *maze) {
    if (maze->moment != CAUGHT) {
        maze->moment = PLAYING;
    } else if (maze->round.lives) {
        start_life(maze);
        maze->round.act_clock = FADE_FULL; // which shows the reef's name again, without a fade
        maze->wait -= FADE_FULL;
    } else {
        maze->round.over = true;
    }
}

static const Tune *music_for(const Maze *maze) {
    if (maze->moment == CAUGHT) {
        return NULL;
    }
    if (maze->puff_frames) {
        return &maze_rampage;
    }
    if (maze->stage == KRAKEN || is_frenzy(maze)) {
        return &maze_frenzy;
    }
    return maze->stage % 2 ? &maze_deeps : &maze_tide;
}

void maze_update(Maze *maze, const Input *input) {
    Round *round = &maze->round;
    const StageAct act = stages_update(round, &maze_stages);
    maze->splash -= maze->splash > 0;
    if (maze->stage == KRAKEN && (maze->moment == BITING || maze->moment == CAUGHT)) {
        maze_arms_flinch(maze);
    }
    if (act == STAGE_BEGINS) {
        maze_start(maze);
    } else if (act != STAGE_PLAYS) {
        return;
    } else if (maze->moment == PLAYING) {
        play(maze, input->held);
    } else {
        puffer_wish(&maze->puffer, input->held);
        if (--maze->wait == 0) {
            end_wait(maze);
        }
    }
    if (round->act != STAGE_CLEARED) {
        round->music = music_for(maze);
    }
}

GAME(maze, Maze, .id = "maze", .title = "Puffer Reef", .help = "Eat it all. Pearls puff you up!",
     .assets = &maze_assets, .logo = &maze_logo, .icon = &maze_icon, .music = &maze_theme,
     .lives = LIVES, .top_score = MAZE_TOP_SCORE, .pads = EITHER_PAD, .demo_y = 178,
     .stages = &maze_stages, .draw_title = maze_draw_title);
