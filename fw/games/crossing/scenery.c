// What the field looks like: the ground, the things on it, and the weather.
#include "crossing.h"

enum {
    MAP_COLUMNS = 32,
    LAST_COLUMN = VIDEO_WIDTH / ROW_HEIGHT - 1, // that is seen
    ROWS_SEEN = VIDEO_HEIGHT / ROW_HEIGHT + 1,

    // tiles.png has four tiles of each ground, and then of each kind of bar.
    VARIANTS = 4,
    BAR_TILES = HILLS * VARIANTS, // plus VARIANTS times the kind
    BAR_TOP = 2,

    WHEEL_TOP = 18,
    BEAM_LENGTH = 64,
};

static int ground_tile(const Row *row, int column, unsigned cell) {
    const int first = row->ground * VARIANTS;
    if (row->ground == ROAD || row->ground == WATER) { // with a kerb or a bank where it ends
        return first + (row[-1].ground != row->ground) + 2 * (row[1].ground != row->ground);
    }
    if (row->ground == HOME) { // two tiles of every six are a burrow
        return first + (column + 5) % 6 % VARIANTS;
    }
    return first + (row->ground == HILLS ? column : (int)dice_for(cell)) % VARIANTS;
}

// It paints a row to spare below the place, for when the screen shakes.
static void paint(const Place *place) {
    const uint16_t *from = (const uint16_t *)&places[0].palette;
    const uint16_t *to = (const uint16_t *)&place->palette;
    for (unsigned i = 0; i < sizeof(Palette) / sizeof *to; i++) {
        load_colour(from[i], to[i]);
    }
    for (unsigned cell = 0; cell < (place->row_count + 1u) * MAP_COLUMNS; cell++) {
        const int column = cell % MAP_COLUMNS, y = cell / MAP_COLUMNS;
        const Row *row = &place->rows[min(y, place->row_count - 1)];
        draw_tile(BACK_LAYER, column, y, crossing_tiles.tiles[ground_tile(row, column, cell)]);
        if (place->bars && column % LAST_COLUMN == 0 && y < place->row_count - 1 &&
            (row[0].speed || row[1].speed)) {
            const int tile = BAR_TILES + place->bars * VARIANTS + (row->speed ? 0 : BAR_TOP);
            draw_tile(FRONT_LAYER, column, y, crossing_tiles.tiles[tile + !!column]);
        }
    }
}

// Water flows and ripples, belts run, and wheat shimmers, all by scrolling each line on its own.
static void draw_flow(const Field *field) {
    static const int8_t ripple[] = {0, 2, 3, 2, 0, -2, -3, -2};
    union {
        int16_t lines[ROWS_SEEN * ROW_HEIGHT];
        uint32_t pairs[ROWS_SEEN * ROW_HEIGHT / 2];
    } shifts;
    const Row *row = row_at(field, field->camera);
    const Row *last = &field->place->rows[field->place->row_count - 1];
    for (uint32_t *pair = shifts.pairs; pair < shifts.pairs + COUNT_OF(shifts.pairs);
         row += row < last) {
        const int travel = row->ground >= WATER || !row->kind ? row_travel(field, row) : 0;
        const int shift = row->speed < 0 ? travel : -travel;
        const int sway = row->ground == WATER || row->ground == WHEAT ? -1 : 0;
        unsigned phase = field->flow / (8 * USUAL_PACE);
        for (const uint32_t *end = pair + ROW_HEIGHT / 2; pair < end; pair += 4, phase += 2) {
            pair[0] = pair[1] = pair[2] = pair[3] =
                (uint16_t)(shift + (ripple[phase % sizeof ripple] & sway)) * 0x10001u;
        }
    }
    draw_wave(BACK_LAYER, shifts.lines + (field->camera & (ROW_HEIGHT - 2)));
}

// Returns whether something is due there.
static bool draw_things(const Field *field, const Row *row, int y) {
    const Shape *shape = &shapes[row->kind];
    const Sheet *sheet = shape->sheet;
    const Kind kind = row->kind;
    const bool leftward = row->speed < 0;
    const Style flip = leftward ? FLIP_X : 0;
    const int length = shape->length;
    const unsigned lead = warning_lead(field, row);
    bool due = false;
    Thing thing;
    for (thing_near(&thing, field, row, leftward ? 0 : VIDEO_WIDTH);; thing_next(&thing, row)) {
        due |= is_due(&thing, lead);
        if (thing.nose < BAR_WIDTH - BEAM_LENGTH) {
            return due;
        }
        if (thing.nose - length >= VIDEO_WIDTH) {
            continue;
        }
        const int turn = thing.nose >> 3 & 1; // wheels and legs go by distance
        int frame = turn & (sheet->frames - 1);
        Style style = flip | shape->colour;
        if (kind == CAR) {
            style |= RECOLOUR(thing.dice / 256 % 4);
        } else if (kind == PADS) {
            const unsigned beat = pads_beat(field, &thing);
            frame = beat >= PADS_SINK;
            style = beat >= PADS_DIP && beat & 4 ? TRANSLUCENT : 0;
        } else if (sheet == &crossing_bale && turn) {
            style ^= FLIP_X | FLIP_Y;
        }
        if (kind <= TRAIN && field->place->dark) {
            draw_sprite(&crossing_beam, 0, thing.x + (leftward ? -BEAM_LENGTH : length), y,
                        flip | ADDITIVE);
        }
        for (int along = 0; along < length; along += sheet->width) {
            if (kind == TRAIN) { // the engine, and then coaches
                frame = along != (leftward ? 0 : length - sheet->width);
            }
            draw_sprite(sheet, frame, thing.x + along, y + shape->top, style);
        }
        for (const uint8_t *wheel = shape->wheels; *wheel; wheel++) {
            draw_sprite(&crossing_wheel, turn, thing.x + (leftward ? length - *wheel : *wheel) - 6,
                        y + WHEEL_TOP, 0);
        }
    }
}

unsigned draw_field(const Field *field) {
    if (draw_map(&crossing_field, 0, field->camera)) {
        paint(field->place);
    }
    if (field->place->waves) {
        draw_flow(field);
    }
    unsigned due = 0;
    const int first = row_of(field->camera) + 1;
    for (int i = first; i < min(first + ROWS_SEEN - 1, field->place->row_count); i++) {
        const Row *row = &field->place->rows[i];
        if (row->kind) {
            due |= draw_things(field, row, i * ROW_HEIGHT - field->camera) << (i - first);
        }
    }
    draw_front_layer();
    return due;
}

// The nearer specks move faster, with the wind and as the field scrolls.
void draw_weather(const Field *field) {
    const Weather *weather = &field->place->weather;
    const int clock = (int)(field->flow / USUAL_PACE);
    for (int i = 0; i < weather->count; i++) {
        const int nearness = 4 + i % 4;
        const unsigned x = i * 347 + (clock * weather->wind * nearness >> 4);
        const unsigned y =
            i * i * 89 + ((clock * weather->fall - 4 * field->camera) * nearness >> 4);
        draw_sprite(&crossing_speck, weather->speck, (int)(x % VIDEO_WIDTH), (int)(y % 512), 0);
    }
}
