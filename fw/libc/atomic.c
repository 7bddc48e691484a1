// What the compiler calls for <stdatomic.h>. With one CPU, holding off interrupts is enough.
#include <stddef.h>
#include <string.h>

#include "hal/interrupt.h"

// The compiler reserves the real names, so each is given as an assembler's label. The last
// arguments, which order memory, are left off.
#define DEFINE(Type, name, ...)                                                                    \
    Type any_##name(__VA_ARGS__) __asm__("__atomic_" #name);                                       \
    Type any_##name(__VA_ARGS__)

// Stores `result`, and returns what was there before.
#define CHANGE(Type, name, result)                                                                 \
    DEFINE(Type, name, volatile void *object, Type value) {                                        \
        const bool were_on = interrupts_hold();                                                    \
        volatile __typeof__(value) *place = object;                                                \
        const Type old = *place;                                                                   \
        *place = (Type)(result);                                                                   \
        interrupts_release(were_on);                                                               \
        return old;                                                                                \
    }

#define OF_SIZE(size, Type)                                                                        \
    CHANGE(Type, exchange_##size, value)                                                           \
    CHANGE(Type, fetch_add_##size, old + value)                                                    \
    CHANGE(Type, fetch_sub_##size, old - value)                                                    \
    CHANGE(Type, fetch_and_##size, (old & value))                                                  \
    CHANGE(Type, fetch_or_##size, old | value)                                                     \
    CHANGE(Type, fetch_xor_##size, old ^ value)                                                    \
    CHANGE(Type, fetch_nand_##size, ~(old & value))                                                \
    DEFINE(bool, compare_exchange_##size, void *object, void *expected, Type value) {              \
        return any_compare_exchange(size, object, expected, &value);                               \
    }

DEFINE(void, store, size_t size, void *object, const void *value) {
    const bool were_on = interrupts_hold();
    memcpy(object, value, size);
    interrupts_release(were_on);
}

DEFINE(void, load, size_t size, const void *object, void *value) {
    any_store(size, value, object);
}

DEFINE(void, exchange, size_t size, uint8_t *object, const uint8_t *value, uint8_t *old) {
    const bool were_on = interrupts_hold();
    for (size_t i = 0; i < size; i++) {
        const uint8_t next = value[i]; // which may be `old`
        old[i] = object[i];
        object[i] = next;
    }
    interrupts_release(were_on);
}

DEFINE(bool, compare_exchange, size_t size, void *object, void *expected, const void *value) {
    const bool were_on = interrupts_hold();
    const bool same = memcmp(object, expected, size) == 0;
    memcpy(same ? object : expected, same ? value : object, size);
    interrupts_release(were_on);
    return same;
}

OF_SIZE(1, uint8_t)
OF_SIZE(2, uint16_t)
OF_SIZE(4, uint32_t)
OF_SIZE(8, uint64_t)

// Smaller loads and stores are one instruction.
DEFINE(uint64_t, load_8, const void *object) {
    uint64_t value;
    any_load(sizeof value, object, &value);
    return value;
}

DEFINE(void, store_8, void *object, uint64_t value) {
    any_store(sizeof value, object, &value);
}

DEFINE(bool, is_lock_free, void) {
    return true;
}
