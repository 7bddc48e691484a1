// Turns Tiled's JSON into the tree that the same map, tileset or template has as XML.
#include "assets/maps/tiled_json.h"

#include <string.h>

#include "assets/json.h"
#include "assets/names.h"
#include "common/text.h"

static void fill(Xml *element, json_t *object);

static const char *text_of(const json_t *value) {
    if (json_is_number(value))
        return format("%.17g", json_number_value(value));
    if (json_is_boolean(value))
        return json_is_true(value) ? "1" : "0";
    return json_is_string(value) ? format("%s", json_string_value(value)) : NULL;
}

static void set(Xml *element, const char *name, const char *value) {
    if (value) {
        APPEND(element->attributes, name);
        APPEND(element->attributes, value);
    }
}

static const char *member(const json_t *object, const char *key) {
    return text_of(json_object_get(object, key));
}

static Xml *add(Xml *parent, const char *name, json_t *object) {
    Xml *child = xml_add(parent, name, 0);
    fill(child, object);
    return child;
}

// As Tiled writes them.
static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// The members of a class have no types of their own, nor had any property before Tiled 1.2.
static void add_properties(Xml *parent, json_t *list) {
    Xml *properties = xml_add(parent, "properties", 0);
    size_t index = 0;
    json_t *item = NULL;
    json_array_foreach(list, index, item) add(properties, "property", item);
    Keys keys = json_keys(list, by_name);
    EACH (key, keys) {
        item = json_object_get(list, *key);
        Xml *property =
            add(properties, "property", json_pack("{sssO}", "name", *key, "value", item));
        set(property, "guess",
            json_is_number(item)    ? "float"
            : json_is_boolean(item) ? "bool"
            : json_is_object(item)  ? "class"
                                    : "string");
    }
}

static void add_cells(Xml *holder, const json_t *cells) {
    if (json_is_string(cells))
        bytes_print(&holder->text, "%s", json_string_value(cells));
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        if (!json_is_number(cell))
            xml_fail(holder, "cell %zu of the layer is not a number; export it again from Tiled",
                     i);
        bytes_print(&holder->text, "%.17g,", json_number_value(cell));
    }
}

static void add_data(Xml *layer, const json_t *object) {
    Xml *data = xml_add(layer, "data", 0);
    const char *encoding = member(object, "encoding");
    set(data, "encoding", encoding ? encoding : "csv");
    set(data, "compression", member(object, "compression"));
    add_cells(data, json_object_get(object, "data"));
    size_t index = 0;
    json_t *chunk = NULL;
    json_array_foreach(json_object_get(object, "chunks"), index, chunk)
        add_cells(add(data, "chunk", chunk), json_object_get(chunk, "data"));
}

static void add_points(Xml *object, const char *shape, const json_t *points) {
    Bytes text = {0};
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        bytes_print(&text, "%.17g,%.17g ", json_number_value(json_object_get(point, "x")),
                    json_number_value(json_object_get(point, "y")));
    }
    set(xml_add(object, shape, 0), "points", (char *)text.data);
}

static void add_layer(Xml *parent, json_t *layer) {
    const char *type = member(layer, "type");
    bool has_tiles = !type || strcmp(type, "tilelayer") == 0;
    json_object_del(layer, "type"); // which in XML would be its class
    Xml *element = add(parent, has_tiles ? "layer" : type, layer);
    if (has_tiles)
        add_data(element, layer);
}

// Each item of a list such as "objects" is an element such as <object>. Before Tiled 1.2, tiles
// were listed by their ID.
static void add_items(Xml *parent, const char *name, json_t *list) {
    size_t index = 0;
    const char *id = NULL;
    json_t *item = NULL;
    json_array_foreach(list, index, item) {
        if (strcmp(name, "layer") == 0)
            add_layer(parent, item);
        else
            add(parent, name, item);
    }
    json_object_foreach(list, id, item) set(add(parent, name, item), "id", id);
}

static void fill(Xml *element, json_t *object) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        bool is_class = strcmp(key, "value") == 0 && json_is_object(value);
        if (is_class || text_is_among(key, "properties members")) {
            add_properties(element, value);
        } else if (text_is_among(key, "layers tilesets tiles objects propertyTypes")) {
            add_items(element, format("%.*s", (int)strlen(key) - 1, key), value);
        } else if (text_is_among(key, "polygon polyline")) {
            add_points(element, key, value);
        } else if (strcmp(key, "animation") == 0) {
            add_items(xml_add(element, key, 0), "frame", value);
        } else if (strcmp(key, "image") == 0) {
            Xml *image = xml_add(element, key, 0);
            set(image, "source", text_of(value));
            set(image, "trans", member(object, "transparentcolor"));
        } else if (json_is_object(value) ||
                   (text_is_among(key, "ellipse point") && json_is_true(value))) {
            add(element, key, value);
        } else {
            set(element, strcmp(key, "propertyType") == 0 ? "propertytype" : key, text_of(value));
        }
    }
}

const Xml *tiled_file(const char *path, const char *root) {
    if (!has_extension(path, "json") && !has_extension(path, "tmj") &&
        !has_extension(path, "tsj") && !has_extension(path, "tj") &&
        !has_extension(path, "tiled-project"))
        return xml_read(path, root);
    json_t *object = json_read(path);
    const char *type = member(object, "type");
    if (!json_is_object(object) || (type && strcmp(type, root) != 0))
        fail("%s: this is not a Tiled %s; export it again from Tiled", path, root);
    json_object_del(object, "type");
    Xml *document = allocate(1, sizeof(Xml));
    document->path = path;
    return add(document, root, object);
}
