// The shapes of Tiled's objects.
#include "assets/maps/outline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ELLIPSE_POINTS = 32, MOST_POINTS = 4096, HALF_TURN = 180 };

static void read_points(Outline *outline, const Xml *element) {
    const char *text = xml_text(element, "points", "");
    for (char *end = NULL; *(text += strspn(text, " \t\r\n")); text = end) {
        Point point = {strtod(text, &end), NAN};
        if (*end == ',')
            point.y = strtod(end + 1, &end);
        if (!isfinite(point.x) || !isfinite(point.y))
            xml_fail(element, "the %s's points are damaged; save it again from Tiled",
                     element->name);
        if (outline->points.count == MOST_POINTS)
            xml_fail(element, "a %s can have %d points; simplify it", element->name, MOST_POINTS);
        APPEND(outline->points, point);
    }
    if (!outline->points.count)
        APPEND(outline->points, (Point){0});
}

static int shape_of(const Xml *object) {
    return xml_child(object, "polygon")    ? MAP_POLYGON
           : xml_child(object, "polyline") ? MAP_POLYLINE
           : xml_child(object, "ellipse")  ? MAP_ELLIPSE
           : xml_child(object, "point")    ? MAP_POINT
                                           : MAP_RECTANGLE;
}

Outline outline_of(const Xml *object, Point corner, Point size) {
    Outline outline = {shape_of(object), xml_real(object, "rotation", 0),
                       .least = {INFINITY, INFINITY}, .most = {-INFINITY, -INFINITY}};
    if (outline.shape == MAP_POLYGON || outline.shape == MAP_POLYLINE)
        read_points(&outline,
                    xml_child(object, outline.shape == MAP_POLYGON ? "polygon" : "polyline"));
    for (int i = 0; outline.shape == MAP_ELLIPSE && i < ELLIPSE_POINTS; i++) {
        double turn = 2 * M_PI * i / ELLIPSE_POINTS;
        APPEND(outline.points, (Point){size.x * (1 + cos(turn)) / 2, size.y * (1 + sin(turn)) / 2});
    }
    if (!outline.points.count)
        for (int i = 0; i < 4; i++)
            APPEND(outline.points, (Point){i == 1 || i == 2 ? size.x : 0, i >= 2 ? size.y : 0});

    double sine = sin(outline.angle * M_PI / HALF_TURN);
    double cosine = cos(outline.angle * M_PI / HALF_TURN);
    Point place = {xml_real(object, "x", 0), xml_real(object, "y", 0)};
    EACH (point, outline.points) {
        double x = corner.x + point->x, y = corner.y + point->y;
        *point = (Point){place.x + x * cosine - y * sine, place.y + x * sine + y * cosine};
        outline.least = (Point){fmin(outline.least.x, point->x), fmin(outline.least.y, point->y)};
        outline.most = (Point){fmax(outline.most.x, point->x), fmax(outline.most.y, point->y)};
    }
    return outline;
}

static bool is_near(Point a, Point b, Point at) {
    Point along = {b.x - a.x, b.y - a.y};
    double length = along.x * along.x + along.y * along.y;
    double part = length ? ((at.x - a.x) * along.x + (at.y - a.y) * along.y) / length : 0;
    part = fmin(fmax(part, 0), 1);
    return hypot(a.x + part * along.x - at.x, a.y + part * along.y - at.y) <= 1;
}

// A point is inside if a line from it to the right crosses an odd number of edges.
static bool covers(const Outline *outline, Point at) {
    bool inside = false;
    for (size_t i = 0, count = outline->points.count; i < count; i++) {
        Point a = outline->points.items[i], b = outline->points.items[(i + 1) % count];
        if (outline->shape == MAP_POLYLINE)
            inside |= i + 1 < count && is_near(a, b, at);
        else if ((a.y > at.y) != (b.y > at.y))
            inside ^= at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

void outline_fill(const Outline *outline, const Image *image, Pixel value) {
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (covers(outline, (Point){x + 0.5, y + 0.5}))
                *image_at(image, x, y) = value;
}
