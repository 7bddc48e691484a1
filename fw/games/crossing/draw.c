// What the hedgehogs, their foes and the score look like.
#include "crossing.h"

enum { FRAME_UP, FRAME_SIDE, FRAME_DOWN = 3, FRAME_GLAD, FRAME_FLAT }; // in hog.png
enum { HUD_Y = 8, BONUS_X = 240, BONUS_WIDTH = 128, WANTED_X = 384 };
enum { SIGN_SPACING = 152, MOUTH_REACH = 120, LIGHTNING_EVERY = 512, LIGHTNING_TIME = 8 };

// With its middle at a point of the field.
static void draw_at(const Field *field, const Sheet *sheet, int frame, int x, int y, Style style) {
    draw_sprite(sheet, frame, x - sheet->width / 2, y - sheet->height / 2 - field->camera, style);
}

// The same, in a pool of light if the place is dark.
static void draw_lit(const Field *field, const Sheet *sheet, int frame, int x, int y, Style style) {
    if (field->place->dark) {
        draw_at(field, &crossing_glow, 0, x, y, ADDITIVE);
    }
    draw_at(field, sheet, frame, x, y, style);
}

static void draw_hog(const Crossing *game, const Field *field, const Hog *hog) {
    const int clock = min(hog->clock, DEATH_TIME), flight = min(clock, 32);
    const unsigned step = hog->steps / 4 % 2;
    int x = whole(hog->at.x), y = whole(hog->at.y), frame = FRAME_DOWN;
    Style style = clock & 4 ? FLIP_X : 0; // which kicks its feet
    if (hog->doing == WALKING) {
        frame = hog->heading_x       ? FRAME_SIDE + (int)step
                : hog->heading_y > 0 ? FRAME_DOWN
                                     : FRAME_UP;
        style = (hog->heading_x ? hog->heading_x < 0 : step) ? FLIP_X : 0;
    } else if (hog->doing == GLAD) {
        draw_number(x + HOG_SIZE, y - clock / 8, game->prize, 0, INK_GOLD);
        frame = FRAME_GLAD;
        y -= sine(8 * clock % 128, 8);
    } else if (hog->doing == TUMBLING) {
        frame = FRAME_UP;
        y -= sine(4 * flight, 56);
        style |= flight & 2 ? FLIP_Y : 0;
    } else if (hog->doing == SINKING) {
        y += clock / 8;
        style |= TRANSLUCENT;
    } else if (hog->doing == FLATTENED) { // and it blows away like a leaf
        frame = FRAME_FLAT;
        x += sine(8 * (clock - flight), 12);
        y -= clock - flight;
    } else {
        y = whole(game->owl.y) + HOG_SIZE;
    }
    draw_lit(field, &crossing_hog, frame, x, y, style | RECOLOUR(hog != game->hogs));
}

static const Sheet *treat_sheet(const Place *place) {
    return place->hoglets ? &crossing_hoglet : place->foe ? &crossing_conker : &crossing_berry;
}

static void draw_signs(const Field *field, int from, int to, int y) {
    for (int x = from; x <= to; x += SIGN_SPACING) {
        draw_at(field, &crossing_sign, 0, x, y, field->flow & 8 * USUAL_PACE ? TRANSLUCENT : 0);
    }
}

// When something is due: all along a railway, and on any other bar for a hedgehog that is near it.
static void draw_warning(const Crossing *game, const Field *field, const Row *row, int y) {
    const int mouth = row->speed < 0 ? VIDEO_WIDTH - BAR_WIDTH / 2 : BAR_WIDTH / 2;
    const bool train = row->kind == TRAIN;
    bool needed = train;
    for (int i = 0; i < game->round.players; i++) {
        needed |= abs(whole(game->hogs[i].at.x) - mouth) < MOUTH_REACH;
    }
    if (needed) {
        draw_signs(field, train ? BAR_WIDTH / 2 : mouth, train ? VIDEO_WIDTH : mouth, y);
    }
}

static void draw_boss(const Crossing *game, const Field *field) {
    const Boss *boss = &game->boss;
    const unsigned clock = game->round.frame;
    const int y = whole(boss->at.y);
    Style style = boss->way < 0 ? FLIP_X : 0;
    if (!game->wanted) {
        style |= FLIP_Y;
    } else if (boss->hurt & 4) {
        style |= FLASH;
    } else if (boss->clock >= BOSS_REVS && boss->clock < BOSS_CHARGES) {
        draw_signs(field, SIGN_SPACING / 2, VIDEO_WIDTH, y);
    }
    draw_at(field, &crossing_boss, 0, whole(boss->at.x), y - boss->hurt - (int)(clock & 2), style);
    if (clock % LIGHTNING_EVERY < LIGHTNING_TIME && game->round.lives) {
        draw_fade(0xfff, LIGHTNING_TIME - clock % LIGHTNING_EVERY);
    }
}

static void draw_foes(const Crossing *game, const Field *field) {
    const unsigned clock = game->round.frame;
    if (field->place->foe == ROAD_HOG) {
        draw_boss(game, field);
    }
    for (int x = 40; x < VIDEO_WIDTH && field->place->foe == COMBINES; x += 80) {
        draw_at(field, &crossing_combine, 0, x,
                whole(game->combines_y) + 30 + ((clock + x / 32) & 2), 0);
    }
    for (int side = 0; side < 2 && game->owl_clock; side++) {
        draw_at(field, &crossing_owl, clock / 8 % 2, whole(game->owl.x) - 16 + 32 * side,
                whole(game->owl.y), side ? FLIP_X : 0);
    }
}

static void draw_hud(const Crossing *game) {
    const Place *place = game->field.place;
    draw_block(0, 0, VIDEO_WIDTH, ROW_HEIGHT, INK_WHITE);
    for (int life = 0; life < game->round.lives; life++) {
        draw_sprite(&crossing_hog, FRAME_DOWN, 8 + life * (HOG_SIZE + 2), 4, 0);
    }
    draw_text(BONUS_X - 88, HUD_Y, "Bonus", INK_DIM);
    if (game->bonus_left) {
        draw_block(BONUS_X, HUD_Y + 3, 8 + BONUS_WIDTH * game->bonus_left / SECONDS(place->seconds),
                   8, INK_FLAT);
    }
    for (int i = 0; i < game->wanted; i++) {
        draw_sprite(treat_sheet(place), 0, WANTED_X + 26 * i, 8 * place->hoglets, 0);
    }
    draw_number(VIDEO_WIDTH - 8, HUD_Y, game->round.score, 5, INK_GOLD | TEXT_RIGHT);
}

// Two hedgehogs walk with their hoglets between them.
static void draw_family(unsigned clock, int x, int y) {
    for (int i = 0; i < MOST_HOGLETS + 2; i++) {
        const bool parent = i % (MOST_HOGLETS + 1) == 0;
        draw_sprite(parent ? &crossing_hog : &crossing_hoglet, parent + (clock / 4 + i) % 2,
                    x - HOG_SIZE * i, y + 8 * !parent, RECOLOUR(i > MOST_HOGLETS));
    }
}

static void draw_play(const Crossing *game, const Field *field, unsigned due) {
    for (int i = 0; i < BURROWS; i++) {
        if (game->settled >> i & 1) {
            draw_at(field, &crossing_hog, FRAME_GLAD, FIRST_BURROW_X + i * BURROW_SPACING,
                    FIELD_TOP, 0);
        }
    }
    for (int i = row_of(field->camera) + 1; i < row_of(field->camera + VIDEO_HEIGHT);
         i++, due >>= 1) {
        if (game->treats[i]) {
            draw_lit(field, treat_sheet(field->place), 0, game->treats[i],
                     middle_of(i) - (game->round.frame / 8 & 2), 0);
        }
        if (due & 1) {
            draw_warning(game, field, &field->place->rows[i], middle_of(i));
        }
    }
    for (const Vector *at = game->hoglets; at < game->hoglets + game->found; at++) {
        draw_at(field, &crossing_hoglet, whole(at->x + at->y) >> 3 & 1, whole(at->x), whole(at->y),
                0);
    }
    for (int i = 0; i < PLAYERS && game->hogs[i].doing; i++) {
        draw_hog(game, field, &game->hogs[i]);
    }
    draw_foes(game, field);
    draw_hud(game);
}

void crossing_draw(const Crossing *game) {
    Field field = game->field;
    field.camera += max(round_shaken(&game->round), 0);
    const unsigned due = draw_field(&field);
    draw_weather(&field);
    if (game->round.act == STAGE_ENDING) {
        draw_family(game->round.frame, 240 + game->round.act_clock / 3, 402);
    } else {
        draw_play(game, &field, due);
    }
    particles_draw(&game->particles, 0, field.camera);
    stages_draw(&game->round, &crossing_stages);
}

void crossing_draw_title(unsigned clock) {
    if (!clock) {
        forget_map(); // which may be painted as the place where a game ended
    }
    draw_field(&(Field){&places[RUSH_HOUR], .flow = clock * USUAL_PACE});
    draw_family(clock, 200 + (int)clock, 292);
}
