// The stages, and how one is set out from its map.
#include "barrels.h"

const Stage barrels_stages[STAGES] = {
    [WHARF] = {&barrels_wharf_cells, &barrels_jig, 4, {BARRELS_BARREL, BARRELS_RED_BARREL}},
    [CANNERY] = {&barrels_cannery_cells, &barrels_shift, 7, {BARRELS_BARREL, BARRELS_RED_BARREL}},
    [BOILER] = {&barrels_boiler_cells, &barrels_shift, 8, {BARRELS_BARREL, BARRELS_FLAME}},
    [CRANES] = {&barrels_cranes_cells, &barrels_jig, 3, {BARRELS_BUOY, BARRELS_BARREL}},
    [ICE_HOUSE] = {&barrels_icehouse_cells,
                   &barrels_shift,
                   5,
                   {BARRELS_BARREL, BARRELS_RED_BARREL}},
    [FLOOD] = {&barrels_flood_cells, &barrels_gallop, 6, {BARRELS_BUOY, BARRELS_BARREL}},
    [LIGHT] = {&barrels_light_cells, &barrels_gallop},
};

static const char *const names[STAGES] = {
    "Wharf", "Cannery", "Boiler Room", "Cranes", "Ice House", "Spring Tide", "Lighthouse",
};

static const char ending[] = "The golden fish is free,\nand it rains sprats.";

const Stages barrels_story = {names, STAGES, BANNER_Y, ending, &barrels_waltz};

// Puts the cat and the things of one row where the collision map has them.
void stage_set_out(Barrels *game, int row) {
    const int y = FIELD_TOP + (row + 1) * CELL;
    for (int x = CELL / 2; x < VIDEO_WIDTH; x += CELL) {
        const int kind = cell_at(game->cells, x, y - 1);
        if (kind == BARRELS_START) {
            game->world.cat.body.at = (Vector){PIXELS(x), PIXELS(y)};
        } else if (thing_is_placed(kind)) {
            thing_add(game, kind, x, y, x < MIDDLE_X ? 1 : -1);
        }
    }
}
