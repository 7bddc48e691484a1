// A frame of play: everything in front of the rock.
#include "draw.h"

enum { HUD_X = 16, HUD_Y = REEF_Y, ICON_Y = 8, ICON_PITCH = 24, MOST_LIVES_SHOWN = 8 };
enum { BANNER_WIDTH = 304, BANNER_HEIGHT = 52, BANNER_MARGIN = 8 };
enum { SIGHT = 88 };             // pixels, in the dark
enum { KRAKEN_Y = 15 * SQUARE }; // its foot
enum { LAST_CLUB_X = MIDDLE + (KRAKEN_HEALTH - 1) * ICON_PITCH / 2, CLUB_Y = 12 };
enum { STUNNED_TIME = MILLISECONDS(400), DEFLATING_TIME = MILLISECONDS(1067) };

static void draw_thing(int frame, Point at, Style style) {
    draw_at(&maze_things, frame, at.x, at.y, style);
}

static void draw_marks(const Maze *maze) {
    const Reef *reef = &maze->reef;
    const int bob = sine(4 * maze->round.frame, 3);
    for (int i = 0; i < reef->mark_count; i++) {
        const Ground ground = reef->ground[reef->marks[i]];
        const int fuse = vent_fuse(reef->marks[i], maze->tide);
        if (ground == VENT ? fuse >= VENT_WARNING_TIME : ground == OYSTER) {
            continue;
        }
        const Point at = reef_point(reef->marks[i], UP, ground == PEARL ? bob : 0);
        if (ground == PEARL) {
            draw_thing(BEAD, at, 0);
        } else if (ground == VENT) {
            draw_thing(fuse > 0 ? SPARKS : PLUME, at, fuse & 4 ? FLIP_X : 0);
        } else if (maze->stage != KRAKEN) {
            draw_thing(ground == LAIR ? ARCH : ground == reef->shut ? SHUT_GATE : OPEN_GATE, at, 0);
        }
    }
    if (maze->chest_frames > WARNING_TIME || blink(maze->chest_frames)) {
        draw_thing(CHEST, reef_point(reef->start, UP, bob), 0);
    }
}

// In the dark a far ghost is a pair of eyes, but for the angler, which has its own lamp.
static void draw_ghost(const Maze *maze, GhostKind kind, Point puffer) {
    const Ghost *ghost = &maze->ghosts[kind];
    const Point at = swimmer_point(&ghost->body);
    const int x = at.x - puffer.x, y = at.y - puffer.y;
    int pose = pose_at(ghost->body.strokes);
    Style style = ghost->body.facing_left ? FLIP_X : 0;
    if (ghost->state == BONES) {
        draw_thing(SKELETON, at, style);
    } else if (maze->stage == KRAKEN) {
        draw_thing(CLUB, at, pose * FLIP_X);
    } else if (is_dark(maze) && kind != ANGLER && x * x + y * y > SIGHT * SIGHT) {
        draw_thing(EYES, at, 0);
    } else {
        if (ghost->state == FLEEING) {
            pose = FRIGHTENED;
            style |= RECOLOUR(MAZE_GHOST_EDIBLE + is_flashing(maze));
        }
        draw_at(&maze_ghost, (int)kind * GHOST_FRAMES + pose, at.x, at.y, style);
    }
}

static void draw_splash(const Maze *maze, Point at) {
    enum { SPOKES = 8 };
    const int age = SPLASH_TIME - maze->splash, radius = SQUARE / 2 + age;
    for (unsigned angle = (unsigned)age; maze->splash && angle < TURN; angle += TURN / SPOKES) {
        draw_at(&maze_bubble, maze->moment == CAUGHT ? BIG_BUBBLE : GLINT,
                at.x + sine(angle, radius), at.y + sine(angle + TURN / 4, radius), 0);
    }
}

// It flashes when it is bitten, and at last keels over and sinks. The bites to come are above it.
static void draw_kraken(const Maze *maze) {
    const int sunk =
        maze->round.act == STAGE_CLEARED ? max(maze->round.act_clock - BITE_TIME, 0) : 0;
    const int y = KRAKEN_Y + sine(3 * maze->round.frame, 3) + sunk * sunk / 8;
    const bool flashes = maze->moment == BITING && maze->round.frame & 4;
    draw_mirrored(&maze_kraken, 2, MIDDLE, y, sunk ? FLIP_Y : flashes * FLASH);
    for (int bite = maze->bites; bite < KRAKEN_HEALTH; bite++) {
        draw_thing(CLUB, (Point){LAST_CLUB_X - bite * ICON_PITCH, CLUB_Y}, 0);
    }
}

// It is stunned, flies about like a loosed balloon, and floats up on its back.
static void draw_death(Point at, int clock) {
    enum { LOOP_WIDTH = 56, LOOP_HEIGHT = 32 };
    const int loose = clock - STUNNED_TIME, limp = loose - DEFLATING_TIME;
    const unsigned angle = (unsigned)clamp(loose, 0, DEFLATING_TIME) * (TURN / DEFLATING_TIME);
    const bool has_air = limp < 0 && (loose < DEFLATING_TIME / 2 || loose & 2);
    const Style tumble = blink(loose) ? FLIP_X | FLIP_Y : 0;
    draw_at(&maze_puffer, has_air ? PUFFED : BELLY_UP, at.x + sine(2 * angle, LOOP_WIDTH),
            max(at.y - sine(3 * angle, LOOP_HEIGHT) - max(limp, 0) / 2, SQUARE),
            loose < 0  ? FLASH
            : limp < 0 ? tumble
                       : FLIP_Y);
}

static void draw_puffer(const Maze *maze, Point at) {
    const Swimmer *body = &maze->puffer.body;
    Style style = body->facing_left ? FLIP_X : 0;
    int frame = pose_at(body->strokes);
    if (maze->round.act == STAGE_CLEARED || (maze->puff_frames && !is_flashing(maze))) {
        at.y += frame;
        frame = PUFFED;
    } else if (body->heading % 2 == 0) {
        frame += RISING;
        style |= body->heading == DOWN ? FLIP_Y : 0;
    }
    draw_at(&maze_puffer, frame, at.x, at.y, style);
}

static void draw_hud(const Maze *maze, Point puffer) {
    const Round *round = &maze->round;
    for (int life = 1; life <= min(round->lives, MOST_LIVES_SHOWN); life++) {
        draw_at(&maze_puffer, SWIMMING, life * ICON_PITCH, ICON_Y + 2, 0);
    }
    if (maze->stage != KRAKEN) {
        draw_text(MIDDLE - 56, HUD_Y, "REEF", INK_WHITE);
        draw_number(MIDDLE + 24, HUD_Y, round->level + 1u, 2, INK_WHITE);
    }
    draw_number(VIDEO_WIDTH - HUD_X, HUD_Y, round->score, 4, INK_GOLD | TEXT_RIGHT);
    if (round->act == STAGE_CLEARED || maze->moment == READY) {
        draw_panel(MIDDLE - BANNER_WIDTH / 2, maze_stages.name_y - BANNER_MARGIN, BANNER_WIDTH,
                   round->act == STAGE_CLEARED ? 2 * LETTER_SIZE : BANNER_HEIGHT);
    } else if ((maze->moment == GULPING || maze->moment == BITING) && maze->prize) {
        draw_number(clamp(puffer.x, SQUARE * 3 / 2, REEF_WIDTH - SQUARE * 3 / 2),
                    REEF_Y + puffer.y - 2 * SQUARE, maze->prize, 0, INK_GOLD | TEXT_CENTRED);
    }
}

static void draw_play(const Maze *maze) {
    const Point puffer = swimmer_point(&maze->puffer.body);
    draw_reef(maze);
    draw_marks(maze);
    if (maze->stage == KRAKEN) {
        draw_kraken(maze);
    }
    for (GhostKind kind = 0; kind < GHOSTS && maze->round.act != STAGE_CLEARED; kind++) {
        draw_ghost(maze, kind, puffer);
    }
    draw_hud(maze, puffer);
    if (maze->moment == CAUGHT) {
        draw_death(puffer, CAUGHT_TIME - maze->wait);
    } else {
        draw_puffer(maze, puffer);
    }
    draw_splash(maze, puffer);
}

void maze_draw(const Maze *maze) {
    if (maze->round.act == STAGE_ENDING) {
        draw_ending(maze->round.act_clock);
    } else {
        draw_play(maze);
    }
    stages_draw(&maze->round, &maze_stages);
}
