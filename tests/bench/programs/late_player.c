// Stands in for dino's player.c, and acts on each reading of the pad five frames late.
#define player_move move_at_once
#include "games/dino/player.c" // NOLINT(bugprone-suspicious-include)
#undef player_move

enum { DELAY = 5 };

Event player_move(Player *player, const Room *room, const Input *input);

Event player_move(Player *player, const Room *room, const Input *input) {
    static Input waiting[DELAY];
    static unsigned frame;
    Input *slot = &waiting[frame++ % DELAY];
    const Input late = *slot;
    *slot = *input;
    return move_at_once(player, room, &late);
}
