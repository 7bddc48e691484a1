// Game controllers, played through SDL's virtual joysticks.
#include "unit.h"

#include "frontend/controls.h"

static Pads pads_now(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        controls_notice(&event);
    }
    return controls_take();
}

static SDL_Joystick *plug_in(void) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_int_equal(pads_now(), 0);
    return SDL_JoystickOpen(index);
}

static SDL_Joystick *plug_in_unknown(int buttons, uint16_t product) {
    const SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                         .naxes = 2,
                                         .nbuttons = buttons,
                                         .nhats = 1,
                                         .vendor_id = 0x081f,
                                         .product_id = product};
    const int index = SDL_JoystickAttachVirtualEx(&pad);
    assert_false(SDL_IsGameController(index));
    assert_int_equal(pads_now(), 0);
    return SDL_JoystickOpen(index);
}

static Pads pads_with(SDL_Joystick *pad, int button) {
    SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
    const Pads pads = pads_now();
    SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
    pads_now();
    return pads;
}

static void unplug_all(void) {
    while (SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1) == 0) {
        pads_now();
    }
    SDL_Quit();
}

TEST(pads_that_sdl_does_not_know_play_all_the_same) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *nes = plug_in_unknown(10, 0xe401), *small = plug_in_unknown(4, 0xe4ff);
    assert_int_equal(pads_with(nes, 0), INPUT_BUTTON_B);
    assert_int_equal(pads_with(nes, 1), INPUT_BUTTON_A);
    assert_int_equal(pads_with(nes, 8), INPUT_BUTTON_SELECT);
    assert_int_equal(pads_with(nes, 9), INPUT_BUTTON_START);
    assert_int_equal(pads_with(small, 3), INPUT_BUTTON_START << INPUT_PADS_TWO_LSB);

    SDL_JoystickSetVirtualAxis(nes, 0, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualHat(nes, 0, SDL_HAT_UP);
    assert_int_equal(pads_now(), INPUT_BUTTON_RIGHT | INPUT_BUTTON_UP);
    unplug_all();
}

TEST(two_controllers_are_two_players_who_keep_their_seats) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // no real ones
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    SDL_Joystick *one = plug_in(), *two = plug_in();

    SDL_JoystickSetVirtualButton(one, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(one, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(two, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(two, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(two, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX / 4);
    const Pads second = (INPUT_BUTTON_START | INPUT_BUTTON_LEFT) << INPUT_PADS_TWO_LSB;
    assert_int_equal(pads_now(), INPUT_BUTTON_A | INPUT_BUTTON_UP | second);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 2);
    assert_int_equal(pads_now(), second);
    unplug_all();
}
