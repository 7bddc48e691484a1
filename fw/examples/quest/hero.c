// The fox: walking, and how it looks.
#include "game.h"

#define WALK_SPEED PER_SECOND(170)
enum { STAGGER_UNTIL = MILLISECONDS(1050), SWING_TICKS = 4 };

static const Animation *const walks[] = {[DOWN] = &quest_fox_down,
                                         [UP] = &quest_fox_up,
                                         [LEFT] = &quest_fox_side,
                                         [RIGHT] = &quest_fox_side};

static void steer(Hero *hero, int x, int y) {
    const Fixed speed = x && y ? WALK_SPEED * 7 / 10 : WALK_SPEED;
    hero->body.speed = (Vector){x * speed, y * speed};
    if (!x != !y) {
        hero->facing = x < 0 ? LEFT : x > 0 ? RIGHT : y < 0 ? UP : DOWN;
    }
}

void hero_move(Quest *quest, const Input *input) {
    Hero *hero = &quest->hero;
    hero->hurt_frames = max(hero->hurt_frames - 1, 0);
    hero->swing_frames = max(hero->swing_frames - 1, 0);
    if (hero->hurt_frames < STAGGER_UNTIL) {
        steer(hero, input_x(input), input_y(input));
    }
    if (input->pressed & BUTTON_A && !talk_begin(quest) && !hero->swing_frames) {
        hero->swing_frames = 3 * SWING_TICKS;
        round_cue(&quest->round, &quest_swing);
    }
    body_move(&hero->body, &quest->map->grid, KIND(QUEST_SOLID), 0);
}

// What the hero can talk to, or hit.
Box hero_reach(const Hero *hero) {
    const Box feet = body_box(&hero->body);
    const int x = (hero->facing == RIGHT) - (hero->facing == LEFT);
    const int y = (hero->facing == DOWN) - (hero->facing == UP);
    return (Box){feet.x - 12 + 22 * x, feet.y - 18 + 22 * y, 44, 44};
}

void hero_draw(const Quest *quest) {
    const Hero *hero = &quest->hero;
    const Box feet = body_box(&hero->body);
    const bool walking = hero->body.speed.x || hero->body.speed.y;
    Style style = hero->facing == LEFT ? FLIP_X : 0;
    if (hero->swing_frames) {
        const Box reach = hero_reach(hero);
        const int frame = 2 - (hero->swing_frames - 1) / SWING_TICKS + 3 * (hero->facing <= UP);
        camera_draw_sprite(&quest->camera, &quest_slash, frame, reach.x - 2, reach.y - 2,
                           hero->facing == UP ? FLIP_Y : style);
    }
    style |= hero->hurt_frames && quest->round.frame & 4 ? FLASH : 0;
    camera_draw_animation(&quest->camera, walks[hero->facing], walking ? quest->round.frame : 0,
                          feet.x - 6, feet.y - 16, style);
}
