// The things in the rows. Each has a stretch of its row to itself, and lies anywhere within that.
#include "field.h"

enum {
    DOOR_REACH = 24,
    FENCE_REACH = 8,
    HEAD_START = 1024, // pixels, so that every row begins full
    OUT_OF_STEP = 100, // pixels, from each row to the next
};

const Shape shapes[FENCE + 1] = {
    [CAR] = {&crossing_car, 48, .top = 2, .wheels = {12, 36}},
    [TRUCK] = {&crossing_truck, 88, .top = -4, .wheels = {12, 25, 74}},
    [BIKE] = {&crossing_bike, 32, .top = 2, .wheels = {6, 25}},
    [TRAIN] = {&crossing_train, 7 * 64, .top = -4},
    [FOX] = {&crossing_fox, 40, .top = 4},
    [BALE] = {&crossing_bale, .length = 32},
    [SNOWBALL] = {&crossing_bale, 32, .colour = CROSSING_BALE_SNOW},
    [SWEET] = {&crossing_bale, 32, .colour = CROSSING_BALE_SWEET},
    [LOG] = {&crossing_log, .length = 128},
    [PADS] = {&crossing_pad, .length = 2 * 64},
    [FLOE] = {&crossing_floe, .length = 96},
    [FENCE] = {&crossing_fence, .length = 2 * 96},
};

static int stretch_length(const Row *row) {
    return shapes[row->kind].length + 6 * row->gap;
}

void thing_next(Thing *thing, const Row *row) {
    thing->dice = dice_for(++thing->key);
    thing->stretch -= stretch_length(row);
    thing->nose = thing->stretch - 2 * row->gap - (int)(thing->dice % 256 * row->gap / 128);
    thing->x = row->speed < 0 ? VIDEO_WIDTH - thing->nose : thing->nose - shapes[row->kind].length;
}

void thing_near(Thing *thing, const Field *field, const Row *row, int x) {
    const int index = (int)(row - field->place->rows);
    const int first = HEAD_START + OUT_OF_STEP * index + row_travel(field, row);
    const int before = (first - (row->speed < 0 ? VIDEO_WIDTH - x : x)) / stretch_length(row) - 1;
    thing->key = field->seed + (index << 16) + before;
    thing->stretch = first - before * stretch_length(row);
    thing_next(thing, row);
}

bool row_covers(const Field *field, const Row *row, int x, int reach) {
    Thing thing;
    thing_near(&thing, field, row, x);
    if (row->kind == PADS && pads_beat(field, &thing) >= PADS_SINK) {
        return false;
    }
    return x >= thing.x - reach && x < thing.x + shapes[row->kind].length + reach;
}

unsigned burrow_at(int x) {
    const unsigned along = x - FIRST_BURROW_X + DOOR_REACH + BURROW_SPACING;
    return (along % BURROW_SPACING <= 2 * DOOR_REACH) << along / BURROW_SPACING >> 1 & ALL_BURROWS;
}

bool field_blocks(const Field *field, int x, int y) {
    for (int side = -FENCE_REACH; side <= FENCE_REACH; side += 2 * FENCE_REACH) {
        const Row *row = row_at(field, y + side);
        if (row->ground == HOME ? !field->place->open_hedge && !(burrow_at(x) & ~field->shut)
                                : row->kind == FENCE && row_covers(field, row, x, FENCE_REACH)) {
            return true;
        }
    }
    return false;
}
