// The shapes of Tiled's objects.
#pragma once

#include "assets/maps/xml.h"
#include "assets/pictures/image.h"
#include "engine/assets.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    int shape; // MAP_RECTANGLE and so on
    double angle;
    LIST(Point) points; // in the layer, once rotated; an ellipse has many
    Point least, most;
} Outline;

// `corner` is that of the object's box, from its own place, which it turns about.
Outline outline_of(const Xml *object, Point corner, Point size);
// Gives this value to each pixel that the shape covers, or for a polyline that it comes near.
void outline_fill(const Outline *outline, const Image *image, Pixel value);
