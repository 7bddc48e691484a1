// What a game is. Its state is a struct that begins with a Round, and it supplies four functions:
//
//     void NAME_start(State *);                  fills in a zeroed state
//     void NAME_update(State *, const Input *);  one frame of the rules; touches no hardware
//     void NAME_draw(const State *);             lists everything on the screen
//     Buttons NAME_autoplay(const State *);      what a fair player would hold now, for the demo
//
// GAME(NAME, State, ...) then hands it to the engine, which adds the title, the demo, pausing, the
// game-over banner and the best scores. adventure.h has a flow with Continue in place of those.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "engine/assets.h"
#include "engine/controls.h"
#include "engine/random.h"

enum { TOP_SCORE = 9999 }; // unless the game has a .top_score
enum { MOST_CUES = 8 };    // as many as there are voices for effects

// What every game has.
typedef struct {
    Random random;
    uint32_t frame; // updates so far
    int score;
    int top_score; // the game's; 0 is TOP_SCORE
    uint8_t lives;
    uint8_t level;      // from 0
    uint8_t scene;      // any change loads the map afresh
    bool over;          // set it to end the game; update is not called again
    bool won;           // set it with `over` for a happy ending, in which the music plays on
    bool must_save;     // by round_save(), in this frame
    uint8_t players;    // 1, or 2 once the second has joined a game of SECOND_JOINS
    uint8_t shake;      // set it to a number of frames, and draw with round_shaken()
    uint8_t act;        // for stages.h
    uint16_t act_clock; // frames since that began
    uint8_t cue_count;
    const Tune *cues[MOST_CUES]; // this frame's sound effects
    const Tune *music;           // what is playing; set it to change the tune, or NULL for none
} Round;

// The engine's own sound effects, which any program may use.
extern const Tune engine_start, engine_pause, engine_move, engine_confirm, engine_game_over,
    engine_record, engine_clear;

static inline int round_top_score(const Round *round) {
    return round->top_score ? round->top_score : TOP_SCORE;
}

// Adds to the score, or with negative points takes from it. It stops at 0 and at the top score.
void round_score(Round *round, int points);

// Plays a sound effect when this frame is shown: once, however often it is cued.
void round_cue(Round *round, const Tune *effect);

// Goes on to the next level, which stops counting at 255, in a fresh scene.
void round_next_level(Round *round);

// How many pixels sideways to draw the scene in this frame: up to 4, and less as the shake dies.
static inline int round_shaken(const Round *round) {
    const int size = round->shake > 12 ? 4 : (round->shake + 3) / 4;
    return round->shake & 2 ? size : -size;
}

// Whose buttons `update` gets.
typedef enum {
    BOTH_PADS,    // input[0] is pad 1, and input[1] is pad 2
    EITHER_PAD,   // input[0] is both together
    SECOND_JOINS, // input[0] is the pad that began the game. The other's first Start joins in
} GamePads;

typedef struct {
    const char *id;    // keys the best scores: never change it
    const char *title; // for the launcher
    const char *help;  // a line on the title screen; in small letters if it has over 34
    const Assets *assets;
    const Sheet *logo; // without one, the title screen shows the title
    const Icon *icon;  // for the launcher
    const Tune *music;
    uint8_t lives;
    int top_score; // for scores past TOP_SCORE, up to INT_MAX
    GamePads pads;
    int16_t demo_y;              // the top of the demo's banner, if not in the middle
    const struct Stages *stages; // for the automatic players: see stages.h
    // Draws what lies behind the logo and the best scores. Without it, that is the opening scene.
    void (*draw_title)(unsigned clock);
    // Called once each frame is shown, so that it takes none of blanking, for what is neither rule
    // nor picture: the pitch of a motor, or saving a record. `moves` is true in play and the demo.
    void (*after_frame)(const Round *round, bool moves);

    // For an ADVENTURE alone.
    const struct Font *font;                       // of its menus, in place of the built-in one
    const struct AdventureWords *words;            // of its menus, in place of the English ones
    uint16_t saved_at, saved_bytes, saved_version; // filled in by SAVED()

    // Filled in by GAME().
    const struct FlowKind *flow;
    Round *state;
    size_t state_size;
    void (*start)(void *state);
    void (*update)(void *state, const Input *input);
    void (*draw)(const void *state);
    Buttons (*autoplay)(const void *state);
} Game;

// Makes `state` a wholly new game; or all but what the game's own start does.
void game_start(const Game *game, void *state, uint32_t seed);
void game_clear(const Game *game, void *state, uint32_t seed);

// Whether these buttons bring the second player in.
static inline bool game_is_joined(const Game *game, const Round *round,
                                  const Input input[PLAYERS]) {
    return game->pads == SECOND_JOINS && round->players == 1 && input[1].pressed & BUTTON_START;
}

// Plays one frame. `input` is both players'.
void game_update(const Game *game, void *state, const Input input[PLAYERS]);

// Runs the game on the console until the player presses Select and Start.
void game_run(const Game *game);

// The games in this program, which the linker gathers.
extern const Game *const first_game[] __asm__("__start_games");
extern const Game *const end_of_games[] __asm__("__stop_games");

// Defines `const Game NAME_game`. The arguments after State are its first members, by name.
#define GAME(name, State, ...)                                                                     \
    static Buttons name##_autoplay_any(const void *state) {                                        \
        return name##_autoplay(state);                                                             \
    }                                                                                              \
    GAME_IN_FLOW(arcade_flow, name, State, .autoplay = name##_autoplay_any, __VA_ARGS__)

// The launcher's games run one at a time, so fw/programs.mk gives their states one name. The linker
// makes one variable of them, of the largest's size.
#ifdef RVCADE_SHARED_STATE
#define GAME_STATE(State, name) State name __attribute__((common))
#else
#define GAME_STATE(State, name) static State name
#endif

#define GAME_IN_FLOW(kind, name, State, ...)                                                       \
    _Static_assert(offsetof(State, round) == 0, "a game's state begins with `Round round`");       \
    extern const struct FlowKind kind;                                                             \
    GAME_STATE(State, name##_state);                                                               \
    static void name##_start_any(void *state) {                                                    \
        name##_start(state);                                                                       \
    }                                                                                              \
    static void name##_update_any(void *state, const Input *input) {                               \
        name##_update(state, input);                                                               \
    }                                                                                              \
    static void name##_draw_any(const void *state) {                                               \
        name##_draw(state);                                                                        \
    }                                                                                              \
    const Game name##_game = {.flow = &(kind),                                                     \
                              .state = &name##_state.round,                                        \
                              .state_size = sizeof(State),                                         \
                              .start = name##_start_any,                                           \
                              .update = name##_update_any,                                         \
                              .draw = name##_draw_any,                                             \
                              __VA_ARGS__};                                                        \
    __attribute__((used, section("games"))) static const Game *const name##_entry = &name##_game
