// How the dinosaur runs, jumps, falls and swims.
#include "dino.h"

#define WALK_SPEED PER_SECOND(125)
#define RUN_SPEED PER_SECOND(200)
#define SPEED_UP PER_SECOND_SQUARED(225)
#define AIR_CONTROL PER_SECOND_SQUARED(700)
#define ICE_GRIP PER_SECOND_SQUARED(420)

#define JUMP_SPEED PER_SECOND(410)
#define SPRING_SPEED PER_SECOND(680)
#define FALL_SPEED PER_SECOND(400)
#define GRAVITY PER_SECOND_SQUARED(1250)
// Holding A lightens the end of the rise, so a tap of any length under 100 ms is the same jump.
#define HELD_GRAVITY PER_SECOND_SQUARED(520)
#define HELD_BELOW PER_SECOND(285)
// A press just before landing still jumps, and so does one just after leaving a ledge.
#define JUMP_WISH_TIME MILLISECONDS(80)

#define STROKE_SPEED PER_SECOND(230)
#define SINK_SPEED PER_SECOND(140)

enum { POSE_STANDING = 0, POSE_RISING = 5, POSE_FALLING = 6 };

void player_start(Player *player, const Room *room) {
    const Ledge *ledge = &room->ledges[0];
    *player = (Player){
        .at = {PIXELS(ledge->x + (ledge->width - PLAYER_WIDTH) / 2 - PICTURE_OVERHANG),
               PIXELS(ledge->y - PLAYER_HEIGHT)},
        .on_ground = true,
    };
}

static void steer(Player *player, const Ledge *ledge, int way) {
    const Fixed so_far = player->speed.x * way; // negative when it has just turned
    if (!player->on_ground) {
        if (way && so_far < WALK_SPEED) {
            player->speed.x = way * min(so_far + AIR_CONTROL, WALK_SPEED);
        }
    } else if (ledge->kind == ICE) {
        player->speed.x = approach(player->speed.x, way * RUN_SPEED, ICE_GRIP);
    } else {
        player->speed.x = way * clamp(so_far + SPEED_UP, WALK_SPEED, RUN_SPEED);
    }
}

// With Down held, it drops through any ledge but the floor.
static bool jump(Player *player, const Input *input, bool is_wet) {
    player->jump_wish = input->pressed & BUTTON_A ? JUMP_WISH_TIME : max(player->jump_wish - 1, 0);
    player->footing = player->on_ground || is_wet ? JUMP_WISH_TIME : max(player->footing - 1, 0);
    if (!player->jump_wish || !player->footing) {
        return false;
    }
    player->jump_wish = player->footing = 0;
    if (input->held & BUTTON_DOWN && feet_of(player) < FLOOR_Y - CELL) {
        player->at.y += PIXELS(2);
    } else {
        player->speed.y = -JUMP_SPEED;
    }
    return true;
}

static void fall(Player *player, const Input *input) {
    const Fixed rise = -player->speed.y;
    const bool floating = input->held & BUTTON_A && rise > 0 && rise < HELD_BELOW;
    player->speed.y = min(-rise + (floating ? HELD_GRAVITY : GRAVITY), FALL_SPEED);
}

static void move_and_land(Player *player, const Room *room) {
    const Fixed x = player->at.x + player->speed.x, feet = player->at.y + PIXELS(PLAYER_HEIGHT);
    player->at.x = clamp(x, PIXELS(LEFT_WALL), PIXELS(RIGHT_WALL - PLAYER_WIDTH));
    if (player->at.x != x) {
        player->speed.x = 0;
    }
    player->at.y = max(player->at.y + player->speed.y, PIXELS(CEILING));

    const int met =
        ledge_between(room, whole(player->at.x), PLAYER_WIDTH, feet, feet + player->speed.y);
    player->on_ground = met >= 0 && player->speed.y > 0;
    if (player->on_ground) {
        player->ledge = met;
        player->at.y = PIXELS(room->ledges[met].y - PLAYER_HEIGHT);
        player->speed.y = 0;
    }
    player->steps = player->speed.x ? player->steps + 1 : 0;
}

Event player_move(Player *player, const Room *room, const Input *input) {
    const Ledge *ledge = &room->ledges[player->ledge];
    const int way = input_x(input), depth = feet_of(player) - room->sea_y;
    const bool has_water = room->stage->sea == WATER, was_on_ground = player->on_ground;
    if (way) {
        player->facing_left = way < 0;
    }
    if (was_on_ground) {
        player->at.x += PIXELS(ledge->moved_x);
        player->at.y += PIXELS(ledge->moved_y);
    }
    steer(player, ledge, way);
    const bool jumped = jump(player, input, has_water && depth > 0);
    fall(player, input);
    if (has_water && depth > HEAD_HEIGHT) {
        player->speed.y = clamp(player->speed.y, -STROKE_SPEED, SINK_SPEED);
    }
    move_and_land(player, room);

    // Lava, and the wind under the clouds, throw it back up as a spring does.
    const bool is_under = feet_of(player) > room->sea_y, sank = is_under && !has_water;
    if (sank || (player->on_ground && room->ledges[player->ledge].kind == SPRING)) {
        player->speed.y = -SPRING_SPEED;
        player->on_ground = false;
        return sank ? SANK : SPRANG;
    }
    if (is_under && depth <= 0) {
        return SPLASHED;
    }
    return player->on_ground && !was_on_ground ? LANDED : jumped ? JUMPED : WENT_ON;
}

int player_pose(const Player *player) {
    if (!player->on_ground) {
        return player->speed.y < 0 ? POSE_RISING : POSE_FALLING;
    }
    return player->steps ? animation_frame(&dino_poses_walk, player->steps) : POSE_STANDING;
}

bool player_touches(const Player *player, const Mask *mask, int pixels) {
    const int x = whole(player->at.x) - PICTURE_OVERHANG, y = whole(player->at.y);
    const Mask head = mask_of(&dino_head, 0, x, y, player->facing_left);
    const Mask body = mask_of(&dino_body, 0, x, y + HEAD_HEIGHT, player->facing_left);
    return masks_overlap(&head, mask, pixels) || masks_overlap(&body, mask, pixels);
}
