// The colours that a part of a picture uses.
#include "assets/pictures/colours.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 24 };

static bool insert(ColourSet *set, Pixel colour) {
    int at = 0;
    while (at < set->count && set->colours[at] < colour)
        at++;
    if (at < set->count && set->colours[at] == colour)
        return true;
    if (set->count == MOST_COLOURS)
        return false;
    memmove(&set->colours[at + 1], &set->colours[at], (set->count++ - at) * sizeof(Pixel));
    set->colours[at] = colour;
    return true;
}

bool colours_in(const Image *image, Box box, ColourSet *set) {
    *set = (ColourSet){0};
    bool seen[PIXEL_PEN] = {false};
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++) {
            Pixel pixel = *image_at(image, x, y);
            if (pixel == PIXEL_CLEAR || (pixel < PIXEL_PEN && seen[pixel]))
                continue;
            if (!insert(set, pixel))
                return false;
            seen[pixel % PIXEL_PEN] |= pixel < PIXEL_PEN;
        }
    return true;
}

int colours_counted(const Image *image, Box box, Bytes *list) {
    bool *used = allocate(PIXEL_CLEAR + 1, sizeof(bool));
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            used[*image_at(image, x, y)] = true;
    int count = 0;
    for (int colour = 0; colour < PIXEL_CLEAR; colour++)
        if (used[colour] && ++count <= MOST_LISTED && list)
            bytes_print(list, colour < PIXEL_PEN ? " %03x" : " kept", colour);
    free(used);
    return count;
}

ColourSet colours_of(const Image *image, Box box, const char *what, const char *cure) {
    ColourSet set;
    if (colours_in(image, box, &set))
        return set;
    Bytes list = {0};
    int count = colours_counted(image, box, &list);
    fail("%s: the %s at (%d, %d) has %d colours; it can have %d, so give the file %s in art.txt, "
         "or merge some of:%s%s",
         image->path, what, image->left + box.x, image->top + box.y, count, MOST_COLOURS, cure,
         (char *)list.data, count > MOST_LISTED ? " ..." : "");
}
