// How ledges move and crumble, and how the tide comes and goes.
#include "dino.h"

#define REGROWN_TIME SECONDS(3) // from the step that crumbled it

void room_start(Room *room, const Stage *stage) {
    *room = (Room){.stage = stage};
    for (const LedgePlan *plan = stage->ledges; plan < stage->ledges + MOST_LEDGES && plan->pieces;
         plan++) {
        Ledge *ledge = &room->ledges[room->ledge_count++];
        ledge->x = plan->column * CELL;
        ledge->y = plan->row * CELL;
        ledge->width = plan->pieces * PIECE;
        ledge->kind = plan->kind;
        ledge->travel = abs(plan->travel) * CELL;
        *(plan->kind == LIFT ? &ledge->moved_y : &ledge->moved_x) = -sign(plan->travel);
    }
    room_move(room);
}

// The tide begins at its lowest, and takes 17 seconds to come and go.
void room_move(Room *room) {
    const Stage *stage = room->stage;
    const int clock = room->clock++;
    room->sea_y = stage->sea ? stage->sea_row * CELL + sine((clock >> 2) + 64, stage->tide)
                             : VIDEO_HEIGHT + PLAYER_HEIGHT;
    for (Ledge *ledge = room->ledges; ledge < room->ledges + room->ledge_count; ledge++) {
        if (ledge->travel && clock % ledge->travel == 0) {
            ledge->moved_x = -ledge->moved_x;
            ledge->moved_y = -ledge->moved_y;
        }
        ledge->x += ledge->moved_x;
        ledge->y += ledge->moved_y;
        if (ledge->wear) {
            ledge->wear = ledge->wear < REGROWN_TIME ? ledge->wear + 1 : 0;
        }
    }
}

int ledge_between(const Room *room, int x, int width, Fixed from, Fixed to) {
    for (int i = 0; i < room->ledge_count; i++) {
        const Ledge *ledge = &room->ledges[i];
        // A rising lift meets the feet from where it was.
        if (to >= PIXELS(ledge->y) && from <= PIXELS(ledge->y + (ledge->moved_y < 0)) &&
            x + width > ledge->x && x < ledge->x + ledge->width && is_solid(ledge)) {
            return i;
        }
    }
    return -1;
}

int nearest_on(const Ledge *ledge, int x, int margin) {
    return clamp(x, ledge->x + margin, ledge->x + ledge->width - margin);
}
