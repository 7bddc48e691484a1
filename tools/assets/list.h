// Growable arrays. The compiler runs once and exits, so it frees only what is large.
#pragma once

#include "common/fail.h"

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
    }

// The room doubles whenever the count reaches a power of two, so no capacity need be kept.
static inline void *list_room(void *items, size_t count, size_t size) {
    return count & (count - 1) ? items : reallocate(items, (count ? 2 * count : 1) * size);
}

#define APPEND(list, ...)                                                                          \
    ((list).items = (__typeof__(&*(list).items))list_room((void *)(list).items, (list).count,      \
                                                          sizeof(__typeof__(*(list).items))),      \
     (list).items[(list).count++] = (__VA_ARGS__))

#define EACH(item, list)                                                                           \
    for (__typeof__ (&*(list).items)(item) = (list).items;                                         \
         (item) && (item) < (list).items + (list).count; (item)++)

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define DIVIDE_UP(a, b) (((a) + (b) - 1) / (b))
