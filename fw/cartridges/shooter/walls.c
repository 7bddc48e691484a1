// The roof and the floor of a cave. Each is a line in its map, with a point at every tile's edge.
#include "shooter.h"

enum { TILE = 32, FAR = 2000 };

static int height_at(const MapObject *wall, unsigned x) {
    const MapPoint *point = &shooter_details_of(wall)->points[x / TILE];
    return point[0].y + (point[1].y - point[0].y) * (int)(x % TILE) / TILE;
}

Gap gap_at(const Shooter *game, int x) {
    const View *view = stage_now(game)->view;
    if (view->front) {
        return (Gap){-FAR, FAR};
    }
    const Map *map = view->map; // whose width is a power of two, and whose floor comes first
    const unsigned along = (unsigned)(x + game->travel * WALL_SPEED) & (map->width - 1u);
    return (Gap){height_at(&map->objects[1], along), height_at(&map->objects[0], along)};
}
