// Turns keys and game controllers into pads. Keys go by their place, whatever the layout.
#include "frontend/controls.h"

#define TWO(button) ((button) << INPUT_PADS_TWO_LSB)

enum { PLAYERS = 2, STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 2 };
enum { USUAL_BUTTONS = 10, GUID_LETTERS = 32 };

static const Pads KEYS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_UP] = INPUT_BUTTON_UP,         [SDL_SCANCODE_W] = INPUT_BUTTON_UP,
    [SDL_SCANCODE_DOWN] = INPUT_BUTTON_DOWN,     [SDL_SCANCODE_S] = INPUT_BUTTON_DOWN,
    [SDL_SCANCODE_LEFT] = INPUT_BUTTON_LEFT,     [SDL_SCANCODE_A] = INPUT_BUTTON_LEFT,
    [SDL_SCANCODE_RIGHT] = INPUT_BUTTON_RIGHT,   [SDL_SCANCODE_D] = INPUT_BUTTON_RIGHT,
    [SDL_SCANCODE_SPACE] = INPUT_BUTTON_A,       [SDL_SCANCODE_X] = INPUT_BUTTON_A,
    [SDL_SCANCODE_RETURN] = INPUT_BUTTON_START,  [SDL_SCANCODE_KP_ENTER] = INPUT_BUTTON_START,
    [SDL_SCANCODE_LSHIFT] = INPUT_BUTTON_SELECT, [SDL_SCANCODE_RSHIFT] = INPUT_BUTTON_SELECT,
    [SDL_SCANCODE_Z] = INPUT_BUTTON_B,

    [SDL_SCANCODE_I] = TWO(INPUT_BUTTON_UP),     [SDL_SCANCODE_K] = TWO(INPUT_BUTTON_DOWN),
    [SDL_SCANCODE_J] = TWO(INPUT_BUTTON_LEFT),   [SDL_SCANCODE_L] = TWO(INPUT_BUTTON_RIGHT),
    [SDL_SCANCODE_M] = TWO(INPUT_BUTTON_A),      [SDL_SCANCODE_N] = TWO(INPUT_BUTTON_B),
    [SDL_SCANCODE_O] = TWO(INPUT_BUTTON_START),  [SDL_SCANCODE_U] = TWO(INPUT_BUTTON_SELECT),
};

static const Pads CONTROLLER_BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = INPUT_BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = INPUT_BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = INPUT_BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = INPUT_BUTTON_RIGHT,
    [SDL_CONTROLLER_BUTTON_A] = INPUT_BUTTON_A,
    [SDL_CONTROLLER_BUTTON_Y] = INPUT_BUTTON_A,
    [SDL_CONTROLLER_BUTTON_B] = INPUT_BUTTON_B,
    [SDL_CONTROLLER_BUTTON_X] = INPUT_BUTTON_B,
    [SDL_CONTROLLER_BUTTON_BACK] = INPUT_BUTTON_SELECT,
    [SDL_CONTROLLER_BUTTON_START] = INPUT_BUTTON_START,
};

static SDL_GameController *controllers[PLAYERS];
static Pads tapped;

// Cheap pads that SDL does not know nearly all have their cross on the first two axes or a hat, B
// and A first, and Select and Start as the ninth and tenth buttons or else the last two.
static void guess_layout(int index) {
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    const int buttons = pad ? SDL_min(SDL_JoystickNumButtons(pad), USUAL_BUTTONS) : 0;
    if (buttons > 0) {
        char guid[GUID_LETTERS + 1], more[64] = "", layout[256];
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid, sizeof guid);
        if (buttons >= 3) {
            SDL_snprintf(more, sizeof more, "start:b%d,", buttons - 1);
        }
        if (buttons >= 4) {
            SDL_snprintf(more, sizeof more, "start:b%d,back:b%d,%s", buttons - 1, buttons - 2,
                         buttons >= 6 ? "x:b2,y:b3," : "");
        }
        SDL_snprintf(layout, sizeof layout,
                     "%s,pad,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,%s%s",
                     guid, buttons >= 2 ? "b:b0,a:b1," : "a:b0,", more);
        SDL_GameControllerAddMapping(layout);
        fprintf(stderr,
                "guessing the buttons of a pad that SDL does not know; to change them, edit this:\n"
                "export SDL_GAMECONTROLLERCONFIG='%s'\n",
                layout);
    }
    if (pad) {
        SDL_JoystickClose(pad);
    }
}

// Gives each player who has no controller the first one that is free.
static void seat_controllers(void) {
    for (int player = 0; player < PLAYERS; player++) {
        if (controllers[player] && !SDL_GameControllerGetAttached(controllers[player])) {
            SDL_GameControllerClose(controllers[player]);
            controllers[player] = NULL;
        }
        for (int i = 0; !controllers[player] && i < SDL_NumJoysticks(); i++) {
            if (!SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i))) {
                controllers[player] = SDL_GameControllerOpen(i);
            }
        }
    }
}

static Pads for_player(int player, Pads buttons) {
    return player == 0 ? buttons : TWO(buttons);
}

static void notice_button(const SDL_ControllerButtonEvent *event) {
    for (int player = 0; player < PLAYERS; player++) {
        if (controllers[player] == SDL_GameControllerFromInstanceID(event->which) &&
            event->button < SDL_CONTROLLER_BUTTON_MAX) {
            tapped |= for_player(player, CONTROLLER_BUTTONS[event->button]);
        }
    }
}

void controls_notice(const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        tapped |= event->key.repeat ? 0 : KEYS[event->key.keysym.scancode];
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        notice_button(&event->cbutton);
        break;
    case SDL_JOYDEVICEADDED:
        if (!SDL_IsGameController(event->jdevice.which)) {
            guess_layout(event->jdevice.which);
        }
        seat_controllers();
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        seat_controllers();
        break;
    default:
        break;
    }
}

static Pads stick(SDL_GameController *controller, SDL_GameControllerAxis axis, Pads low,
                  Pads high) {
    int position = SDL_GameControllerGetAxis(controller, axis);
    return (position < -STICK_THRESHOLD ? low : 0) | (position > STICK_THRESHOLD ? high : 0);
}

static Pads held_on(SDL_GameController *controller) {
    Pads held =
        stick(controller, SDL_CONTROLLER_AXIS_LEFTX, INPUT_BUTTON_LEFT, INPUT_BUTTON_RIGHT) |
        stick(controller, SDL_CONTROLLER_AXIS_LEFTY, INPUT_BUTTON_UP, INPUT_BUTTON_DOWN);
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        held |= SDL_GameControllerGetButton(controller, button) ? CONTROLLER_BUTTONS[button] : 0;
    }
    return held;
}

Pads controls_take(void) {
    Pads pads = tapped;
    tapped = 0;
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        pads |= down[key] ? KEYS[key] : 0;
    }
    for (int player = 0; player < PLAYERS; player++) {
        pads |= controllers[player] ? for_player(player, held_on(controllers[player])) : 0;
    }
    return pads;
}
