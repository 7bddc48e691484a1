// Reads the range code of dense_format.h, for art and for overlays.
#include "engine/overlay_format.h"
#include "engine/unpack.h"
#include "hal/cart.h"

struct DenseCoder {
    uint32_t range, code;
    const uint8_t *from;
    uint32_t size, taken;
    uint8_t buffer[32]; // as the bytes may be in the cartridge
};

static __attribute__((noinline)) unsigned next_byte(DenseCoder *coder) {
    if (coder->taken == coder->size)
        return 0;
    const uint32_t place = coder->taken % sizeof coder->buffer, left = coder->size - coder->taken;
    if (!place)
        cart_read(coder->buffer, coder->from + coder->taken,
                  left < sizeof coder->buffer ? left : sizeof coder->buffer);
    coder->taken++;
    return coder->buffer[place];
}

// Out of line, and passing the answer on, so that the usual question saves no registers.
static __attribute__((noinline)) bool widen(DenseCoder *coder, bool answer) {
    for (; coder->range < DENSE_LEAST_RANGE; coder->range <<= 8)
        coder->code = coder->code << 8 | next_byte(coder);
    return answer;
}

static bool dense_ask(DenseCoder *coder, Odds *odds, bool truth) {
    (void)truth;
    const uint32_t share = odds_share(*odds, coder->range);
    const bool yes = coder->code < share;
    if (yes) {
        coder->range = share;
    } else {
        coder->code -= share;
        coder->range -= share;
    }
    *odds = odds_after(*odds, yes);
    return coder->range < DENSE_LEAST_RANGE ? widen(coder, yes) : yes;
}

void unpack_dense(const Packed *packed, uint32_t *to) {
    DenseCoder coder = {.range = 1, .from = packed->bytes, .size = packed->size};
    DenseModel model;
    dense_start(&model);
    unsigned count = next_byte(&coder);
    count |= next_byte(&coder) << 8;
    widen(&coder, false);
    for (unsigned at = 0; at < count; at++)
        to[at] = dense_row(&coder, &model, to, at, 0, 0);
}

__attribute__((cold)) unsigned unpack_overlay(const Packed *packed, uint32_t *to, uint32_t address,
                                              OverlayModel *model) {
    DenseCoder coder = {.range = 1, .from = packed->bytes, .size = packed->size};
    widen(&coder, false);
    return overlay_code(&coder, model, address, to, 0, 0);
}
