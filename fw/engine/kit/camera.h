// A camera: which part of a map is shown, and where on the screen. Keep it in the game's state,
// move it in `update`, and draw through it:
//
//     camera_draw_map(camera, &my_level);
//     camera_draw_sprite(camera, &my_hero, 0, x, y, 0);   at a place in the map
//     camera_draw_border(camera);
//     draw_text(16, 16, "the HUD", INK_WHITE);            at a place on the screen
#pragma once

#include "engine/box.h"
#include "engine/sprite.h"

typedef struct {
    Box view;   // the part of the screen that shows the map
    Box bounds; // the part of the map that it keeps within. A width or height of 0 is endless
    int x, y;   // the point of the map that is at the view's top left, but for any shake
    int16_t slack_x, slack_y; // how far what it follows may stray from the middle
    int16_t lag;              // it closes 1 / (1 + lag) of the rest on each frame
    int16_t shake_x, shake_y, shake_pixels, shake_frames, shake_left;
} Camera;

// A camera at the top left of a map, whose view is all of the screen below a HUD of that height,
// which may be 0. Bounds that are smaller than the view are shown in its middle.
Camera camera_for(const Map *map, int hud_height);

// Puts a point of the map in the middle of the view at once, as nearly as the bounds allow.
void camera_centre(Camera *camera, int x, int y);

// Goes after that point, and moves any shake on. Call it once in each frame.
void camera_follow(Camera *camera, int x, int y);

// Shakes by that many pixels, dying away over that many frames, unless it is shaking harder.
void camera_shake(Camera *camera, int pixels, int frames);

// Whether any of a box of the map is in view.
bool camera_sees(const Camera *camera, const Box *box);

// The point of the map that is at the screen's top left, as draw_scroll() and particles_draw() take
// it. Take it from a place in the map, to draw anything else there.
static inline int camera_x(const Camera *camera) {
    return camera->x + camera->shake_x - camera->view.x;
}

static inline int camera_y(const Camera *camera) {
    return camera->y + camera->shake_y - camera->view.y;
}

// As draw_map(), draw_sprite() and draw_animation(). A sprite that is out of view is left out.
bool camera_draw_map(const Camera *camera, const Map *map);
void camera_draw_sprite(const Camera *camera, const Sheet *sheet, int frame, int x, int y,
                        Style style);
void camera_draw_animation(const Camera *camera, const Animation *animation, unsigned clock, int x,
                           int y, Style style);

// Covers all that is drawn so far outside the view or the bounds, in the dark colour of a panel.
void camera_draw_border(const Camera *camera);
