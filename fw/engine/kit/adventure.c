// The flow round an ADVENTURE: play, and a menu for each of the title, the pause and the end.
#include "engine/kit/adventure.h"

#include "engine/flow.h"
#include "engine/kit/fade.h"
#include "engine/kit/menu.h"
#include "engine/motion.h"
#include "engine/sound.h"
#include "hal/mistake.h"

enum {
    FADE_TIME = MILLISECONDS(300),
    DEAF_TIME = SECONDS(1), // after a game ends, while the player is still hammering A
    WARNING_TIME = SECONDS(4),
    MOST_CHOICES = 2,
};
enum { WARNING_Y = 56, MENU_Y = 220, TITLE_MENU_Y = 290, END_MENU_Y = 388, HELP_Y = 394 };
enum { MIDDLE = VIDEO_WIDTH / 2, MARGIN = 10, BLACK = 0x000 };

#define WORD(flow, name, english)                                                                  \
    ((flow)->game->words && (flow)->game->words->name ? (flow)->game->words->name : (english))

typedef enum { CONTINUE, NEW_GAME, ASK_FIRST, KEEP_GAME, CARRY_ON, QUIT } Action;

// Kept out of Flow, so that a program without an adventure has none of it.
static struct {
    Menu menu;
    const char *heading, *items[MOST_CHOICES];
    Action actions[MOST_CHOICES];
    Action on_cancel, after_fade;
    bool can_cancel, has_save;
    Fade fade;
    int warning_frames;
} screen;

static void *saved_part(const Game *game) {
    return (char *)game->state + game->saved_at;
}

static bool load_saved(const Game *game, void *to) {
    return game->saved_bytes &&
           saved_game_load(game->id, game->saved_version, to, game->saved_bytes);
}

static void restore(const Game *game) {
    load_saved(game, saved_part(game));
}

static void open_menu(const char *heading) {
    screen.menu = (Menu){.items = screen.items};
    screen.heading = heading;
    screen.can_cancel = false;
}

static void offer(Action action, const char *item) {
    screen.actions[screen.menu.count] = action;
    screen.items[screen.menu.count++] = item;
}

// The same, and it is what B does.
static void offer_way_back(Action action, const char *item) {
    offer(action, item);
    screen.on_cancel = action;
    screen.can_cancel = true;
}

static void open_title(const Flow *flow) {
    open_menu(NULL);
    if (screen.has_save) {
        offer(CONTINUE, WORD(flow, continue_game, "Continue"));
    }
    offer(screen.has_save ? ASK_FIRST : NEW_GAME, WORD(flow, new_game, "New game"));
}

static void open_question(const Flow *flow) {
    open_menu(WORD(flow, start_over, "Start over? Your game will be lost."));
    offer_way_back(KEEP_GAME, WORD(flow, keep_game, "Keep it"));
    offer(NEW_GAME, WORD(flow, new_game, "New game"));
}

static void open_pause(const Flow *flow) {
    open_menu(WORD(flow, paused, "Paused"));
    offer_way_back(CARRY_ON, WORD(flow, carry_on, "Carry on"));
    offer(QUIT, WORD(flow, quit, "Quit to title"));
}

static bool is_won(const Flow *flow) {
    return flow->phase == FLOW_OVER && flow->game->state->won;
}

static void open_end(const Flow *flow) {
    if (is_won(flow)) {
        open_menu(WORD(flow, the_end, "The end"));
    } else {
        open_menu(WORD(flow, game_over, "Game over"));
        offer(screen.has_save ? CONTINUE : NEW_GAME, screen.has_save
                                                         ? WORD(flow, continue_game, "Continue")
                                                         : WORD(flow, new_game, "New game"));
    }
    offer(QUIT, WORD(flow, quit, "Quit to title"));
}

static void act(Flow *flow, Action action) {
    if (action == ASK_FIRST) {
        open_question(flow);
    } else if (action == KEEP_GAME) {
        open_title(flow);
    } else if (action == CARRY_ON) {
        flow_enter(flow, FLOW_PLAY);
    } else {
        screen.after_fade = action;
        fade_start(&screen.fade, BLACK, FADE_TIME);
    }
}

static void change_scene(Flow *flow) {
    if (screen.after_fade == QUIT) {
        flow_restart(flow, FLOW_TITLE, NULL);
        open_title(flow);
    } else {
        flow_restart(flow, FLOW_PLAY, screen.after_fade == CONTINUE ? restore : NULL);
    }
}

static void play(Flow *flow, const Input input[PLAYERS], Buttons pressed) {
    flow_play(flow, input, pressed);
    flow->must_save = flow->phase != FLOW_PAUSE && flow->game->state->must_save;
    screen.has_save |= flow->must_save;
    if (flow->phase == FLOW_PAUSE) {
        open_pause(flow);
    } else if (flow->phase == FLOW_OVER) {
        open_end(flow);
    }
}

static bool menu_is_open(const Flow *flow) {
    return flow->phase != FLOW_PLAY && (flow->phase != FLOW_OVER || flow->clock >= DEAF_TIME);
}

static void update(Flow *flow, const Input input[PLAYERS], Buttons pressed) {
    screen.warning_frames = max(screen.warning_frames - 1, 0);
    flow->game->state->frame += is_won(flow); // so that the last scene stays alive
    if (fade_update(&screen.fade)) {
        change_scene(flow);
    } else if (screen.fade.left > screen.fade.frames) {
        return; // the choice is made
    } else if (flow->phase == FLOW_PLAY) {
        play(flow, input, pressed);
    } else if (menu_is_open(flow)) {
        const Input either = {.held = input[0].held | input[1].held, .pressed = pressed};
        const MenuEvent event = menu_update(&screen.menu, &either);
        if (event == MENU_PICKED || (event == MENU_CANCELLED && screen.can_cancel)) {
            flow->effect = &engine_confirm;
            act(flow, event == MENU_PICKED ? screen.actions[screen.menu.chosen] : screen.on_cancel);
        } else if (event == MENU_MOVED) {
            flow->effect = &engine_move;
        }
    }
}

static int banner_height(const Font *font) {
    return line_height(font, 0) + 2 * MARGIN;
}

// A line on a panel of its own size. If it is too long for that, in the built-in small letters.
static void draw_banner(const Font *font, int y, const char *text, TextStyle style) {
    if (string_width(font, text, style) > VIDEO_WIDTH - 4 * MARGIN) {
        font = NULL;
        style |= TEXT_SMALL;
    }
    const int width = string_width(font, text, style) + 4 * MARGIN;
    draw_panel(MIDDLE - width / 2, y, width, line_height(font, style) + 2 * MARGIN);
    draw_string(font, MIDDLE, y + MARGIN, text, style | TEXT_CENTRED);
}

static void draw(const Flow *flow) {
    const Font *font = flow->game->font;
    const int y = flow->phase == FLOW_TITLE ? TITLE_MENU_Y : is_won(flow) ? END_MENU_Y : MENU_Y;
    if (menu_is_open(flow)) {
        if (screen.heading) {
            draw_banner(font, y - banner_height(font) - MARGIN / 2, screen.heading, INK_GOLD);
        }
        draw_menu(&screen.menu, font, MIDDLE, y);
    }
    if (flow->phase == FLOW_TITLE && !flow->game->logo) {
        draw_banner(font, LOGO_MIDDLE_Y, flow->game->title, INK_GOLD);
    }
    if (flow->phase == FLOW_TITLE && flow->game->help) {
        draw_banner(font, HELP_Y, flow->game->help, INK_WHITE);
    }
    if (screen.warning_frames || (flow->unsaved && flow->phase == FLOW_PAUSE)) {
        draw_banner(font, WARNING_Y, WORD(flow, not_saved, "Not saved: lasts until power-off"),
                    INK_GOLD);
    }
    fade_draw(&screen.fade);
}

static void start(Flow *flow) {
    screen = (__typeof__(screen)){0};
    flow_restart(flow, FLOW_TITLE, NULL);
    open_title(flow);
}

// The state is the only room for a look at the save, so the title's game then starts again.
static void load(Flow *flow) {
    screen.has_save = load_saved(flow->game, saved_part(flow->game));
    flow_restart(flow, FLOW_TITLE, NULL);
    open_title(flow);
}

static void store(Flow *flow) {
    const Game *game = flow->game;
    if (flow->restarted && !sound_streaming()) {
        saves_tidy(); // in the dark, half way through a fade
    }
    if (flow->must_save) {
        REQUIRE(game->saved_bytes, "round_save: give ADVENTURE a SAVED(State, member, 1)");
        saved_game_save(game->id, game->saved_version, saved_part(game), game->saved_bytes);
    }
    const SaveStatus status = screen.has_save ? saved_game_status(game->id) : SAVE_DONE;
    if (status == SAVE_FAILED && !flow->unsaved) {
        screen.warning_frames = WARNING_TIME;
    }
    if (status != SAVE_PENDING) {
        flow->unsaved = status == SAVE_FAILED;
    }
}

const FlowKind adventure_flow = {start, update, draw, load, store, NULL};
