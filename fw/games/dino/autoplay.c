// The demo's player: it heads for the egg by the fewest hops, and looks half a second ahead for
// trouble.
#include "dino.h"

enum {
    LOOK_AHEAD = MILLISECONDS(500),
    LONGEST_LEAP = MILLISECONDS(1200),
    HOP_ACROSS = 80,
    HOP_UP = 96,
    SPRING_UP = 180,
    JUMP_REACH = 40, // from below a ledge
    AIM_STEP = 44,
    FOOTING = 12, // from the end of a ledge
    FAR = 10000,
};

// With `patience`, a ledge that moves may yet come that near.
static bool can_hop(const Ledge *from, const Ledge *to, int patience) {
    const int gap = max(to->x - from->x - from->width, from->x - to->x - to->width);
    const int across = from->moved_x | to->moved_x ? patience : 0;
    const int up = from->moved_y | to->moved_y ? patience : 0;
    return gap <= HOP_ACROSS + across &&
           from->y - to->y <= (from->kind == SPRING ? SPRING_UP : HOP_UP) + up;
}

// Widens a ring of ledges round the egg's, until one of them is a hop from the dinosaur's.
static int next_ledge(const Dino *dino) {
    const Room *room = &dino->room;
    const Player *player = &dino->players[0];
    int best = dino->egg.ledge, least = FAR;
    for (unsigned ring = 0, wider = 1u << dino->egg.ledge;
         ring != wider && !(wider >> player->ledge & 1);) {
        ring = wider;
        for (int to = 0; to < room->ledge_count; to++) {
            const Ledge *ledge = &room->ledges[to];
            for (int from = 0; ring >> to & 1 && from < room->ledge_count; from++) {
                if (!can_hop(&room->ledges[from], ledge, 2 * HOP_ACROSS)) {
                    continue;
                }
                wider |= 1u << from;
                const int cost =
                    abs(nearest_on(ledge, middle_of(player), FOOTING) - middle_of(player));
                if (from == player->ledge && cost < least) {
                    least = cost;
                    best = to;
                }
            }
        }
    }
    return best;
}

static Buttons head_for(const Dino *dino, const Ledge *next) {
    const Player *player = &dino->players[0];
    const Ledge *from = &dino->room.ledges[player->ledge];
    const int x = middle_of(player), climb = feet_of(player) - next->y;
    const int goal = nearest_on(next, from == next ? dino->egg.x : x, FOOTING);
    const int skid = player->on_ground && from->kind != ICE ? 0 : whole(player->speed.x * 8);
    const Buttons steer = goal > x + skid + 3   ? BUTTON_RIGHT
                          : goal < x + skid - 3 ? BUTTON_LEFT
                                                : 0;
    if (!player->on_ground) {
        return steer | (climb > 0 || feet_of(player) < dino->room.sea_y ? BUTTON_A : 0);
    }
    if (from == next) {
        return steer;
    }
    const bool is_ready = is_solid(next) && can_hop(from, next, 0);
    const int ahead = x + sign(goal - x) * 4;
    if (ahead < from->x || ahead > from->x + from->width) {
        return is_ready ? steer | BUTTON_A : 0;
    }
    if (climb < 0) {
        return steer | (is_ready && !steer ? BUTTON_DOWN | BUTTON_A : 0);
    }
    return steer | (is_ready && climb && abs(goal - x) < JUMP_REACH ? BUTTON_A : 0);
}

// A plan is a direction to hold, with BUTTON_A to keep jumping; or none, to head for the egg.
static Buttons follow(Buttons plan, const Dino *dino, int next) {
    const Player *player = &dino->players[0];
    const bool can_jump = player->on_ground || feet_of(player) > dino->room.sea_y;
    // Pressing A afresh, and holding it through the rise, is the highest jump.
    const Buttons jump = (can_jump ? dino->room.clock & 3 : player->speed.y < 0) ? BUTTON_A : 0;
    return (plan ? plan : head_for(dino, &dino->room.ledges[next])) & (jump | ~BUTTON_A);
}

// How long the plan keeps out of trouble. A leap is followed to its end.
static int safe_time(const Dino *now, Buttons plan, int next) {
    Dino dino = *now;
    Player *player = &dino.players[0];
    Input input = {0};
    for (int frame = 0; frame < (player->on_ground ? LOOK_AHEAD : LONGEST_LEAP); frame++) {
        input_advance(&input, follow(plan, &dino, next));
        room_move(&dino.room);
        if (player_move(player, &dino.room, &input) == SANK) {
            return frame / 2;
        }
        if (frame < LOOK_AHEAD) {
            foes_move(&dino);
            if (is_bitten(&dino, player) && frame >= dino.safe_frames) {
                return frame;
            }
        }
    }
    return FAR;
}

// It glances to each side in turn, and spits at what is level with it. Against the King, it saves
// its fire for him.
static Buttons aim(const Dino *dino) {
    const int targets = dino->foes[0].kind == KING ? !dino->rage_frames : MOST_CAST;
    const int range = (dino->room.clock & 7) * AIM_STEP - 7 * AIM_STEP / 2;
    const Vector spot = {dino->players[0].at.x + PIXELS(range), dino->players[0].at.y};
    for (int i = 0; i < targets && dino->fire && !dino->flames[0].speed; i++) {
        if (is_near(&dino->foes[i], &spot, AIM_STEP / 2)) {
            return BUTTON_B | (range < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
        }
    }
    return 0;
}

Buttons dino_autoplay(const Dino *dino) {
    // Down alone stands still.
    static const Buttons plans[] = {0,           BUTTON_RIGHT | BUTTON_A, BUTTON_RIGHT, BUTTON_DOWN,
                                    BUTTON_LEFT, BUTTON_LEFT | BUTTON_A,  BUTTON_A};
    const int next = next_ledge(dino);
    Buttons best = 0;
    for (int i = 0, longest = -1; i < COUNT_OF(plans) && longest < FAR; i++) {
        const int time = safe_time(dino, plans[i], next);
        if (time > longest) {
            longest = time;
            best = plans[i];
        }
    }
    const Buttons shot = aim(dino);
    return shot ? shot : follow(best, dino, next);
}
