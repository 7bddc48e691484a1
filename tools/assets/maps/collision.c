#include "assets/maps/collision.h"

#include <stdlib.h>
#include <string.h>

#include "assets/maps/outline.h"

// A grid is made finer only down to this size, and while it stays within this many cells.
enum { FINEST = 4, MOST_FINER_CELLS = 1 << 16 };
enum { COARSEST = 64, MOST_CELLS = 1 << 22, MOST_WORK = 1 << 27 };

Collision collision_start(const char *path, int width, int height, int cell_sides, int size) {
    cell_sides |= COARSEST;
    return (Collision){path, width, height, size ? size : MAX(cell_sides & -cell_sides, FINEST),
                       .may_halve = !size};
}

static Pixel number_of(Collision *collision, const Xml *element, const char *kind) {
    size_t number = table_add(&collision->numbers, kind, strlen(kind) + 1);
    if (number >= UINT8_MAX)
        xml_fail(element, "with '%.40s' the folder's maps have over %d classes; use fewer", kind,
                 UINT8_MAX);
    if (number == collision->names.count) {
        APPEND(collision->names, kind);
        APPEND(collision->blocks, NULL);
    }
    return number;
}

static void begin(const Collision *collision, Collage *collage) {
    int size = collision->size, enough = size;
    while ((long)DIVIDE_UP(collision->width, enough) * DIVIDE_UP(collision->height, enough) >
           MOST_CELLS)
        enough *= 2;
    if (enough > size)
        fail("%s: its grid would have over %d cells of %d pixels; give it `grid %d` in art.txt",
             collision->path, MOST_CELLS, size, enough);
    if (!collage->cells)
        *collage = collage_blank(collision->path, collision->width, collision->height, size);
}

void collision_begin_cells(Collision *collision) {
    begin(collision, &collision->cells);
}

static Image *new_mask(Box box) {
    Image *mask = allocate(1, sizeof(Image));
    *mask = image_blank("", box.width, box.height);
    return mask;
}

int collision_cell(Collision *collision, const Xml *layer, Box box, const char *kind) {
    Pixel number = number_of(collision, layer, kind);
    Image **block = &collision->blocks.items[number];
    if (!*block) {
        *block = new_mask(box);
        for (int i = 0; i < box.width * box.height; i++)
            (*block)->pixels[i] = number;
    }
    return collage_stamp(&collision->cells, &(Scrap){*block, box, .tint = NO_TINT}, 1);
}

static Image *mask_of(Collision *collision, TiledTile tile, const Xml *group) {
    Image *mask = new_mask(tile.box);
    for (const Xml *object = group->first; object; object = object->next) {
        if (!xml_is(object, "object"))
            continue;
        Point size = {xml_real(object, "width", 0), xml_real(object, "height", 0)};
        Outline outline = outline_of(object, (Point){0}, size);
        collision->work += (double)outline.points.count * mask->width * mask->height;
        if (collision->work > MOST_WORK)
            xml_fail(object, "the tiles' collision shapes have too many points; simplify them");
        const char *kind = tiled_class(*tiled_class(object) ? object : tile.element);
        outline_fill(&outline, mask, number_of(collision, object, kind));
        free(outline.points.items);
    }
    return mask;
}

int collision_shapes(Collision *collision, int x, int y, TiledTile tile) {
    const Xml *group = xml_child(tile.element, "objectgroup");
    if (!xml_child(group, "object") || collision->cells.cells)
        return -1;
    size_t number = table_add(&collision->tiles, (const void *)&tile.element, sizeof(void *));
    if (number == collision->masks.count)
        APPEND(collision->masks, mask_of(collision, tile, group));
    const Image *mask = collision->masks.items[number];
    begin(collision, &collision->shapes);
    return collage_stamp(&collision->shapes,
                         &(Scrap){mask, image_box(mask), x, y, tile.flips, .tint = NO_TINT}, 1);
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
    for (int y = top; y < top + size; y++)
        for (int x = left; x < left + size; x++) {
            Pixel kind = *image_at(image, x, y);
            if (kind == PIXEL_CLEAR)
                continue;
            covered++;
            counts[kind]++;
            best = best == PIXEL_CLEAR || counts[kind] > counts[best] ? kind : best;
        }
    return 4 * covered >= size * size ? best : PIXEL_CLEAR;
}

static Image draw_square(Collage *collage, Square square) {
    Image image = image_blank("", collage->side, collage->side);
    collage_draw(collage, square, 0, &image);
    return image;
}

static int exact_size(const Collision *collision, Collage *collage) {
    int size = collision->size;
    long pixels = (long)collision->width * collision->height;
    EACH (square, collage->squares) {
        if (!collision->may_halve || size == FINEST ||
            pixels / (size * size / 4) > MOST_FINER_CELLS)
            break;
        Image image = draw_square(collage, *square);
        while (size > FINEST && pixels / (size * size / 4) <= MOST_FINER_CELLS &&
               !is_exact(&image, size))
            size /= 2;
        image_free(&image);
    }
    return size;
}

CollisionGrid collision_grid(Collision *collision) {
    Collage *collage = collision->cells.cells ? &collision->cells : &collision->shapes;
    if (!collage->cells)
        return (CollisionGrid){0};
    collage_finish(collage);
    int size = exact_size(collision, collage), split = collage->side / size;
    CollisionGrid grid = {.columns = DIVIDE_UP(collision->width, size),
                          .rows = DIVIDE_UP(collision->height, size),
                          .size = size};
    uint8_t *parts = allocate(collage->squares.count, (size_t)split * split), *part = parts;
    EACH (square, collage->squares) {
        Image image = draw_square(collage, *square);
        for (int i = 0; i < split * split; i++) {
            Pixel kind = kind_in(&image, i % split * size, i / split * size, size);
            *part++ = kind == PIXEL_CLEAR ? 0 : kind + 1;
            if (kind != PIXEL_CLEAR)
                grid.kinds[kind + 1] = collision->names.items[kind];
        }
        image_free(&image);
    }
    uint8_t *cell = grid.cells = allocate((size_t)grid.columns * grid.rows, 1);
    for (int y = 0; y < grid.rows; y++)
        for (int x = 0; x < grid.columns; x++) {
            int square = collage->cells[y / split * collage->columns + x / split];
            *cell++ = parts[(square * split + y % split) * split + x % split];
        }
    free(parts);
    free(collision->cells.cells);
    free(collision->shapes.cells);
    collage_forget(&collision->cells);
    collage_forget(&collision->shapes);
    return grid;
}
