// The SDL window, and the keys that work it.
#include "frontend/window.h"

#include <SDL.h>
#include <unistd.h>

#include "common/fail.h"
#include "common/picture.h"
#include "frontend/controls.h"
#include "frontend/pace.h"

enum { TITLE_BAR_PIXELS = 40, FAST_SPEED = 8, PAUSE_POLL_MS = 50, LONGEST_REMARK = 64 };

static struct {
    const char *title;
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture; // the picture, and the inspector to its right
    WindowTools tools;
    Pace pace;
    char remark[LONGEST_REMARK];
    unsigned page, hurried;
    bool paused, stepping, closed, metering, inspecting;
} window;

volatile sig_atomic_t window_interrupted;

static void *or_fail(void *made) {
    if (!made) {
        fail("cannot open a window: %s; FRAMES=n runs without one", SDL_GetError());
    }
    return made;
}

static void start_video(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // so that Ctrl-C also stops a program that hangs
    // With no display, SDL would settle for a window that nobody can see.
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!started ||
        (!strcmp(SDL_GetCurrentVideoDriver(), "offscreen") && !SDL_getenv("SDL_VIDEODRIVER"))) {
        fail("there is no display for a window; FRAMES=n SHOT=f.png runs without one");
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static int largest_scale(void) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(0, &desktop);
    int fits = SDL_min(desktop.w / VIDEO_WIDTH, (desktop.h - TITLE_BAR_PIXELS) / VIDEO_HEIGHT);
    return SDL_max(fits, 1);
}

void window_open(const char *title, int scale, double period_s) {
    start_video();
    scale = scale ? scale : largest_scale();
    window.title = title;
    window.pace.period_s = period_s;
    window.frame = or_fail(SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                            VIDEO_WIDTH * scale, VIDEO_HEIGHT * scale,
                                            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    SDL_StopTextInput();
    window.renderer = or_fail(SDL_CreateRenderer(window.frame, -1, 0));
    window.texture =
        or_fail(SDL_CreateTexture(window.renderer, SDL_PIXELFORMAT_RGB444,
                                  SDL_TEXTUREACCESS_STREAMING, 2 * VIDEO_WIDTH, VIDEO_HEIGHT));
}

void window_offer(WindowTools tools) {
    window.tools = tools;
}

static void upload(const Screen *screen, int x) {
    SDL_UpdateTexture(window.texture, &(SDL_Rect){x, 0, VIDEO_WIDTH, VIDEO_HEIGHT}, screen->pixels,
                      sizeof screen->pixels[0]);
}

// At the largest whole-number scale that fits; or, in a window too small for any, smoothly shrunk.
static void present(SDL_Rect all) {
    int width, height;
    SDL_GetRendererOutputSize(window.renderer, &width, &height);
    double scale = SDL_min((double)width / all.w, (double)height / all.h);
    scale = scale < 1 ? scale : (int)scale;
    SDL_Rect place = {.w = (int)(all.w * scale), .h = (int)(all.h * scale)};
    place.x = (width - place.w) / 2;
    place.y = (height - place.h) / 2;
    SDL_SetTextureScaleMode(window.texture, scale < 1 ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_RenderClear(window.renderer);
    SDL_RenderCopy(window.renderer, window.texture, &all, &place);
    SDL_RenderPresent(window.renderer);
}

static void draw(const Screen *screen) {
    static Screen painted;
    if (window.metering) {
        painted = *screen;
        window.tools.meter(&painted);
    }
    upload(window.metering ? &painted : screen, 0);
    if (window.inspecting) {
        window.tools.inspector(&painted, window.page);
        upload(&painted, VIDEO_WIDTH);
    }
    present((SDL_Rect){0, 0, (1 + window.inspecting) * VIDEO_WIDTH, VIDEO_HEIGHT});
}

static void set_title(void) {
    char *title = format("%s%s%s%s", window.title, *window.remark ? ": " : "", window.remark,
                         window.paused ? " (paused)" : "");
    SDL_SetWindowTitle(window.frame, title);
    free(title);
}

void window_remark(const char *text) {
    if (window.frame && strcmp(text, window.remark) != 0) {
        SDL_strlcpy(window.remark, text, sizeof window.remark);
        set_title();
    }
}

static void set_paused(bool paused) {
    window.paused = paused;
    set_title();
}

// A window that is too narrow for both halves is widened.
static void toggle_inspector(void) {
    int width, height;
    window.inspecting = window.tools.inspector && !window.inspecting;
    SDL_GetWindowSize(window.frame, &width, &height);
    if (window.inspecting && width < 2 * VIDEO_WIDTH) {
        SDL_SetWindowSize(window.frame, 2 * VIDEO_WIDTH, SDL_max(height, VIDEO_HEIGHT));
        const int centre =
            (int)SDL_WINDOWPOS_CENTERED_DISPLAY(SDL_GetWindowDisplayIndex(window.frame));
        SDL_SetWindowPosition(window.frame, centre, centre);
    }
}

static void save_screenshot(const Screen *screen) {
    char *path = NULL;
    for (int number = 1; !path || access(path, F_OK) == 0; number++) {
        free(path);
        path = format("screenshot-%d.png", number);
    }
    if (access(".", W_OK) == 0) {
        picture_write(path, screen->pixels[0], VIDEO_WIDTH, VIDEO_HEIGHT);
        fprintf(stderr, "saved %s\n", path);
    } else {
        fprintf(stderr, "cannot save %s: this folder is read-only\n", path);
    }
    free(path);
}

static void toggle_full_screen(void) {
    bool full = SDL_GetWindowFlags(window.frame) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window.frame, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(full);
}

static void obey_key(const SDL_KeyboardEvent *key, const Screen *screen) {
    if (key->keysym.scancode == SDL_SCANCODE_PERIOD) { // the one key that repeats
        set_paused(true);
        window.stepping = true;
    }
    switch (key->repeat ? SDL_SCANCODE_UNKNOWN : key->keysym.scancode) {
    case SDL_SCANCODE_P:
        set_paused(!window.paused);
        break;
    case SDL_SCANCODE_F1:
        window.metering = window.tools.meter && !window.metering;
        break;
    case SDL_SCANCODE_F2:
        toggle_inspector();
        break;
    case SDL_SCANCODE_PAGEDOWN:
        window.page++;
        break;
    case SDL_SCANCODE_PAGEUP:
        window.page -= window.page > 0;
        break;
    case SDL_SCANCODE_F11:
        toggle_full_screen();
        break;
    case SDL_SCANCODE_F12:
        save_screenshot(screen);
        break;
    case SDL_SCANCODE_ESCAPE:
        window.closed = true;
        break;
    default:
        break;
    }
}

static void obey(const SDL_Event *event, const Screen *screen) {
    controls_notice(event);
    if (event->type == SDL_KEYDOWN) {
        obey_key(&event->key, screen);
    } else if (event->type == SDL_QUIT) {
        window.closed = true;
    }
    if (window.paused && (event->type == SDL_KEYDOWN || event->type == SDL_WINDOWEVENT)) {
        draw(screen);
    }
}

bool window_is_held(WindowKey key) {
    if (!window.frame || (key == WINDOW_REWIND && !window.tools.rewinds)) {
        return false;
    }
    return SDL_GetKeyboardState(
        NULL)[key == WINDOW_FAST ? SDL_SCANCODE_TAB : SDL_SCANCODE_BACKSPACE];
}

// Either key also moves a console that is paused.
static bool is_waiting(void) {
    return window.paused && !window.stepping && !window.closed && !window_interrupted &&
           !window_is_held(WINDOW_REWIND) && !window_is_held(WINDOW_FAST);
}

bool window_show(const Screen *screen) {
    if (window_is_held(WINDOW_FAST) && ++window.hurried % FAST_SPEED) {
        return true;
    }
    draw(screen);
    // Waiting after the picture, not before it, keeps the keys as fresh as they can be for the
    // next.
    pace_wait(&window.pace);

    SDL_Event event;
    window.stepping = false;
    do {
        while (!window.stepping && SDL_WaitEventTimeout(&event, is_waiting() ? PAUSE_POLL_MS : 0)) {
            obey(&event, screen);
        }
    } while (is_waiting());
    window_interrupted = false;
    return !window.closed;
}
