// Reads a Tiled map, and flattens its layers into the console's two.
#pragma once

#include "assets/maps/collision.h"
#include "assets/maps/flat.h"
#include "assets/maps/outline.h"
#include "assets/maps/properties.h"

enum { MAP_MOST_SIDE = 32768, SMALL_TILE = 8, BIG_TILE = 16 }; // in pixels
enum { LAYER_BACK, LAYER_FRONT, LAYERS };

typedef struct {
    const Xml *element;
    const char *kind; // its class, or ""
    Outline outline;
    Point offset; // of its layer
    int tile, flips;
    Properties properties;
} TiledObject;

typedef struct {
    const Xml *object;
    TiledTilesets tilesets;
} TiledTemplate;

typedef struct {
    const char *path;
    int width, height, cell_width, cell_height; // in pixels
    Pixel backdrop;
    int tile; // the size of the console's
    Flat layers[LAYERS];
    CollisionGrid grid;
    const Settings *settings;
    const Xml *project;
    Properties properties;
    LIST(TiledObject) objects;
    TiledTilesets tilesets;
    LIST(TiledTemplate) templates; // each is read once, however many objects use it
    Table template_paths;
} TiledMap;

// A picture is read as a map that has it as its one layer.
TiledMap tiled_read(const char *path, Pictures *pictures);
TiledObject tiled_object(Xml *element, TiledMap *map, Pictures *pictures);
