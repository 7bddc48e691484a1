// What is solid in a map, gathered pixel by pixel and then cut into the cells of a grid.
#include "assets/collision.h"

#include <stdlib.h>
#include <string.h>

#include "assets/outline.h"

// A grid is made finer only down to this size, and while it stays within this many cells.
enum { FINEST = 4, MOST_CELLS = 1 << 16, MOST_WORK = 1 << 27 };

static Pixel number_of(Collision *collision, const Xml *element, const char *kind) {
    size_t number = table_add(&collision->numbers, kind, strlen(kind) + 1);
    if (number > UINT8_MAX)
        xml_fail(element, "with '%.40s' the folder's maps have over %d classes; use fewer", kind,
                 UINT8_MAX);
    if (number == collision->names.count)
        APPEND(collision->names, kind);
    return number;
}

static void begin(const Collision *collision, Image *image) {
    if (!image->pixels)
        *image = image_blank("", collision->width, collision->height);
}

void collision_begin_cells(Collision *collision) {
    begin(collision, &collision->cells);
}

void collision_add_cell(Collision *collision, const Xml *layer, Box box, const char *kind) {
    Pixel number = number_of(collision, layer, kind);
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.height, collision->height); y++)
        for (int x = MAX(box.x, 0); x < MIN(box.x + box.width, collision->width); x++)
            *image_at(&collision->cells, x, y) = number;
}

static Image mask_of(Collision *collision, TiledTile tile, const Xml *group) {
    Image mask = image_blank("", tile.box.width, tile.box.height);
    for (const Xml *object = group->first; object; object = object->next) {
        if (!xml_is(object, "object"))
            continue;
        Point size = {xml_real(object, "width", 0), xml_real(object, "height", 0)};
        Outline outline = outline_of(object, (Point){0}, size);
        collision->work += (double)outline.points.count * mask.width * mask.height;
        if (collision->work > MOST_WORK)
            xml_fail(object, "the tiles' collision shapes have too many points; simplify them");
        const char *kind = tiled_class(*tiled_class(object) ? object : tile.element);
        outline_fill(&outline, &mask, number_of(collision, object, kind));
        free(outline.points.items);
    }
    return mask;
}

void collision_add_shapes(Collision *collision, int x, int y, TiledTile tile) {
    const Xml *group = xml_child(tile.element, "objectgroup");
    if (!xml_child(group, "object") || collision->cells.pixels)
        return;
    size_t number = table_add(&collision->tiles, (const void *)&tile.element, sizeof(void *));
    if (number == collision->masks.count)
        APPEND(collision->masks, mask_of(collision, tile, group));
    const Image *mask = &collision->masks.items[number];
    begin(collision, &collision->shapes);
    image_paint(&collision->shapes, x, y, mask, image_box(mask), tile.flips, NO_TINT);
}

static bool is_exact(const Image *image, int size) {
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (*image_at(image, x, y) != *image_at(image, x & -size, y & -size))
                return false;
    return true;
}

// The commonest kind in a cell, if kinds cover a quarter of it; else PIXEL_CLEAR.
static Pixel kind_in(const Image *image, int left, int top, int size) {
    uint16_t counts[UINT8_MAX + 1] = {0};
    Pixel best = PIXEL_CLEAR;
    int covered = 0;
    for (int y = top; y < MIN(top + size, image->height); y++)
        for (int x = left; x < MIN(left + size, image->width); x++) {
            Pixel kind = *image_at(image, x, y);
            if (kind == PIXEL_CLEAR)
                continue;
            covered++;
            counts[kind]++;
            best = best == PIXEL_CLEAR || counts[kind] > counts[best] ? kind : best;
        }
    return 4 * covered >= size * size ? best : PIXEL_CLEAR;
}

CollisionGrid collision_grid(Collision *collision, int size, bool finer) {
    const Image *image = collision->cells.pixels ? &collision->cells : &collision->shapes;
    if (!image->pixels)
        return (CollisionGrid){0};
    size = finer ? MAX(size, FINEST) : size;
    while (finer && size > FINEST &&
           image->width * image->height / (size * size / 4) <= MOST_CELLS && !is_exact(image, size))
        size /= 2;
    CollisionGrid grid = {NULL, DIVIDE_UP(image->width, size), DIVIDE_UP(image->height, size),
                          size};
    grid.kinds = (const char **)allocate((size_t)grid.columns * grid.rows, sizeof(char *));
    for (int i = 0; i < grid.columns * grid.rows; i++) {
        Pixel kind = kind_in(image, i % grid.columns * size, i / grid.columns * size, size);
        grid.kinds[i] = kind == PIXEL_CLEAR ? NULL : collision->names.items[kind];
    }
    image_free(&collision->cells);
    image_free(&collision->shapes);
    return grid;
}
