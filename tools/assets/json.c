// JSON files, read by Jansson.
#include "assets/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "assets/notes.h"
#include "common/file.h"
#include "common/text.h"

json_t *json_read(const char *path) {
    Bytes file = read_art(path);
    const char *text = file.size ? (char *)file.data : "";
    size_t mark = text_mark_bytes(text);
    json_error_t error;
    json_t *root = json_loadb(text + mark, file.size - mark, JSON_DECODE_INT_AS_REAL, &error);
    if (!root)
        fail("%s:%d: this is not sound JSON in UTF-8 (%s); export it again", path, error.line,
             error.text);
    free(file.data);
    return root;
}

bool json_mentions(const char *path, const char *key) {
    Bytes file = file_read(path);
    size_t kept = 0; // so that it is found in UTF-16 too, which json_read() then refuses
    for (size_t i = 0; i <= file.size && file.size; i++)
        if (file.data[i] || i == file.size)
            file.data[kept++] = file.data[i];
    bool found = kept && strstr((char *)file.data, format("\"%s\"", key));
    free(file.data);
    return found;
}

Keys json_keys(json_t *object, int (*order)(const void *, const void *)) {
    Keys keys = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) APPEND(keys, key);
    if (keys.count && order)
        qsort((void *)keys.items, keys.count, sizeof(char *), order);
    return keys;
}

int json_whole(const char *path, const json_t *object, const char *key, int least, int most) {
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    if (!json_is_number(value) || number < least || number > most || number != floor(number))
        fail(
            "%s: each \"%s\" must be a whole number from %d to %d; export it and its picture again",
            path, key, least, most);
    return (int)number;
}
