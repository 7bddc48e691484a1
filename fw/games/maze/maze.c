// The rules of eating and being eaten, and a frame of the game.
#include "maze.h"

// Two that meet head on are within reach on some frame, so they cannot swap places untouched.
_Static_assert(PUFFER_TOP_SPEED + GHOST_TOP_SPEED + PIXELS(2 * LATE_TURN) <
                   PIXELS(2 * TOUCH_DISTANCE),
               "too fast to be sure of touching");

static const Map *const mazes[MAZES] = {&maze_lagoon, &maze_trench};

static void enter(Maze *maze, Stage stage) {
    maze->stage = stage;
    maze->clock = 0;
}

// Something to hear, and to see where the puffer is.
static void show(Maze *maze, const Tune *sound, const Animation *look) {
    round_cue(&maze->round, sound);
    maze->splash = (Splash){look, swimmer_point(&maze->puffer.body), SPLASH_TIME};
}

static void start_life(Maze *maze) {
    maze->puffer = (Puffer){{.square = maze->reef.start, .heading = RIGHT}, .wish = RIGHT};
    maze->puff_frames = maze->chest_frames = 0;
    maze_ghosts_start(maze);
    enter(maze, READY);
}

void maze_start(Maze *maze) {
    reef_load(&maze->reef, mazes[maze->round.level % MAZES]);
    maze->last_meal = maze->reef.start;
    start_life(maze);
}

static void score(Maze *maze, int points) {
    const int earned = maze->round.score / EXTRA_LIFE_EVERY;
    round_score(&maze->round, points);
    if (maze->round.score / EXTRA_LIFE_EVERY > earned) {
        maze->round.lives++;
        show(maze, &engine_record, &maze_bubble_glint);
    }
}

// A big mouthful stops play for a moment, and shows what it paid.
static void gulp(Maze *maze, int points) {
    maze->prize = points;
    score(maze, points);
    enter(maze, GULPING);
}

static void eat(Maze *maze) {
    const int square = swimmer_nearest(&maze->puffer.body);
    Reef *reef = &maze->reef;
    if (maze->chest_frames && square == reef->start) {
        maze->chest_frames = 0;
        show(maze, &maze_treasure, &maze_bubble_glint);
        gulp(maze, CHEST_POINTS);
    }

    const Food food = reef->squares[square].food;
    if (food == NOTHING) {
        return;
    }
    reef->squares[square].food = NOTHING;
    reef->food_left--;
    maze->last_meal = square;
    if (food == PEARL) {
        score(maze, PEARL_POINTS);
        show(maze, &maze_inflate, &maze_bubble_glint);
        maze->puff_frames = by_level(maze, PUFF_TIME, SHORTEST_PUFF_TIME);
        maze->ghost_prize = GHOST_POINTS;
        maze_ghosts_scare(maze);
    } else {
        score(maze, FOOD_POINTS);
        round_cue(&maze->round, reef->food_left % 2 ? &maze_blip : &maze_blop);
    }

    if (reef->food_left == 0) {
        show(maze, &maze_fanfare, &maze_bubble_burst);
        enter(maze, CLEARED);
    } else if (reef->food_left % CHEST_EVERY == 0) {
        round_cue(&maze->round, &maze_glimpse);
        maze->chest_frames = CHEST_TIME;
    }
}

static bool touches(const Swimmer *a, const Swimmer *b) {
    const Point from = swimmer_point(a), to = swimmer_point(b);
    const int across = abs(from.x - to.x);
    return min(across, abs(REEF_WIDTH - across)) + abs(from.y - to.y) < TOUCH_DISTANCE;
}

static void meet(Maze *maze, Ghost *ghost) {
    if (ghost->state == BONES || !touches(&maze->puffer.body, &ghost->body)) {
        return;
    }
    if (ghost->state == FLEEING) {
        ghost->state = BONES;
        show(maze, &maze_gulp, &maze_bubble_burst);
        gulp(maze, maze->ghost_prize);
        maze->ghost_prize *= 2;
    } else {
        maze->round.lives--;
        show(maze, &maze_deflate, &maze_bubble_burst);
        enter(maze, CAUGHT);
    }
}

static void play(Maze *maze, Buttons held) {
    maze->puff_frames -= maze->puff_frames > 0;
    maze->chest_frames -= maze->chest_frames > 0;
    puffer_swim(&maze->puffer, &maze->reef, held, by_level(maze, PUFFER_SPEED, PUFFER_TOP_SPEED));
    eat(maze);
    maze_ghosts_swim(maze);
    for (GhostKind kind = 0; kind < GHOSTS && maze->stage == PLAYING; kind++) {
        meet(maze, &maze->ghosts[kind]);
    }
}

void maze_update(Maze *maze, const Input *input) {
    Round *round = &maze->round;
    const Stage stage = maze->stage;
    maze->splash.frames -= maze->splash.frames > 0;
    maze->clock++;
    if (stage == PLAYING) {
        play(maze, input->held);
    } else if (stage == READY || stage == GULPING) {
        puffer_wish(&maze->puffer, input->held);
        if (maze->clock == (stage == READY ? READY_TIME : GULP_TIME)) {
            enter(maze, PLAYING);
        }
    } else if (stage == CLEARED && maze->clock == CLEARED_TIME) {
        round_next_level(round);
        maze_start(maze);
    } else if (stage == CAUGHT && maze->clock == CAUGHT_TIME) {
        round->over = round->lives == 0;
        if (!round->over) {
            start_life(maze);
        }
    }
    const bool quiet = maze->stage == CAUGHT || maze->stage == CLEARED;
    round->music = quiet ? NULL : maze->puff_frames ? &maze_rampage : &maze_theme;
}

GAME(maze, Maze, .id = "maze", .title = "Puffer Reef", .help = "Eat it all. Pearls puff you up!",
     .assets = &maze_assets, .logo = &maze_logo, .icon = &maze_icon, .music = &maze_theme,
     .lives = LIVES, .draw_title = maze_draw_title);
