// Reads a Tiled map, and flattens its layers into a picture for each of the console's two.
#pragma once

#include "assets/collision.h"
#include "assets/outline.h"
#include "assets/properties.h"

#define MAP_MOST_WIDTH 4096 // in pixels
#define MAP_MOST_HEIGHT 2048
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
    Image layers[LAYERS]; // without pixels if nothing is drawn there
    CollisionGrid grid;
    const Settings *settings;
    const Xml *project;
    Properties properties;
    LIST(TiledObject) objects;
    TiledTilesets tilesets;
    LIST(TiledTemplate) templates; // each is read once, however many objects use it
    Table template_paths;
} TiledMap;

TiledMap tiled_read(const char *path, Pictures *pictures);
TiledObject tiled_object(Xml *element, TiledMap *map, Pictures *pictures);
