#include "engine/kit/camera.h"

#include "engine/motion.h"
#include "engine/scene.h"
#include "engine/scene_parts.h"
#include "engine/text.h"

// A thinner block takes many more sprites, so a thin border reaches off the screen.
enum { THICK = 48 };

// Where along one axis a view of that size begins, to be as near as it can to `wanted`.
static int within(int wanted, int size, int first, int length) {
    if (!length) {
        return wanted;
    }
    return length < size ? first - (size - length) / 2
                         : clamp(wanted, first, first + length - size);
}

static void move_to(Camera *camera, int x, int y) {
    camera->x = within(x, camera->view.width, camera->bounds.x, camera->bounds.width);
    camera->y = within(y, camera->view.height, camera->bounds.y, camera->bounds.height);
}

Camera camera_for(const Map *map, int hud_height) {
    Camera camera = {.view = {0, hud_height, VIDEO_WIDTH, VIDEO_HEIGHT - hud_height},
                     .bounds = {0, 0, map->width, map->height}};
    move_to(&camera, 0, 0);
    return camera;
}

void camera_centre(Camera *camera, int x, int y) {
    move_to(camera, x - camera->view.width / 2, y - camera->view.height / 2);
}

// Rounded away from zero, so that it arrives.
static int catch_up(int distance, int slack, int lag) {
    const int beyond = distance - clamp(distance, -slack, slack);
    return (beyond + sign(beyond) * lag) / (1 + lag);
}

static int shake_now(const Camera *camera) {
    const int left = camera->shake_left, frames = camera->shake_frames;
    return left ? (camera->shake_pixels * left + frames - 1) / frames : 0;
}

void camera_follow(Camera *camera, int x, int y) {
    const int across = x - camera->view.width / 2 - camera->x;
    const int down = y - camera->view.height / 2 - camera->y;
    move_to(camera, camera->x + catch_up(across, camera->slack_x, camera->lag),
            camera->y + catch_up(down, camera->slack_y, camera->lag));

    // Each axis turns at its own rate. No random number is drawn, so a shake never changes the
    // play.
    const int pixels = shake_now(camera), left = camera->shake_left;
    camera->shake_x = (int16_t)(left / 2 % 2 ? pixels : -pixels);
    camera->shake_y = (int16_t)(left / 3 % 2 ? pixels : -pixels);
    camera->shake_left = (int16_t)max(left - 1, 0);
}

void camera_shake(Camera *camera, int pixels, int frames) {
    if (pixels >= shake_now(camera)) {
        camera->shake_pixels = (int16_t)min(pixels, INT16_MAX);
        camera->shake_frames = camera->shake_left = (int16_t)clamp(frames, 0, INT16_MAX);
    }
}

bool camera_sees(const Camera *camera, const Box *box) {
    const Box on_screen = {box->x - camera_x(camera), box->y - camera_y(camera), box->width,
                           box->height};
    return boxes_overlap(&on_screen, &camera->view);
}

bool camera_draw_map(const Camera *camera, const Map *map) {
    const bool loaded = draw_map(map, camera_x(camera), camera_y(camera));
    // Unlike draw_map(), it may look past the top and the bottom.
    for (int layer = BACK_LAYER; layer <= FRONT_LAYER; layer++) {
        scroll_layer(layer, camera_x(camera), camera_y(camera));
    }
    return loaded;
}

void camera_draw_sprite(const Camera *camera, const Sheet *sheet, int frame, int x, int y,
                        Style style) {
    if (camera_sees(camera, &(Box){x, y, sheet->width, sheet->height})) {
        draw_sprite(sheet, frame, x - camera_x(camera), y - camera_y(camera), style);
    }
}

void camera_draw_animation(const Camera *camera, const Animation *animation, unsigned clock, int x,
                           int y, Style style) {
    camera_draw_sprite(camera, animation->sheet, animation_frame(animation, clock), x, y, style);
}

// Narrows a span of the screen to the part that shows the bounds.
static void narrow(int *from, int *to, int first, int length) {
    if (length) {
        *from = clamp(first, *from, *to);
        *to = clamp(first + length, *from, *to);
    }
}

void camera_draw_border(const Camera *camera) {
    const Box *view = &camera->view, *bounds = &camera->bounds;
    int left = view->x, right = left + view->width, top = view->y, bottom = top + view->height;
    narrow(&left, &right, bounds->x - camera_x(camera), bounds->width);
    narrow(&top, &bottom, bounds->y - camera_y(camera), bounds->height);
    if (top > 0) {
        draw_block(0, top - max(top, THICK), VIDEO_WIDTH, max(top, THICK), INK_WHITE);
    }
    if (bottom < VIDEO_HEIGHT) {
        draw_block(0, bottom, VIDEO_WIDTH, max(VIDEO_HEIGHT - bottom, THICK), INK_WHITE);
    }
    if (left > 0) {
        draw_block(left - max(left, THICK), top, max(left, THICK), bottom - top, INK_WHITE);
    }
    if (right < VIDEO_WIDTH) {
        draw_block(right, top, max(VIDEO_WIDTH - right, THICK), bottom - top, INK_WHITE);
    }
}
