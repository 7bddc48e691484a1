// Inside the mixer: the sums of the voices, and their way to the hardware's queue.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MIX_BLOCK = 32, MIX_MOST = 14 * MIX_BLOCK }; // which is a frame's worth

// Where the next MIX_MOST samples are added up: each is a 15-bit value times a volume.
int32_t *mix_sums(void);

// Adds `height` at a place among them, falling to nothing over the next MIX_BLOCK samples.
void mix_fade(int32_t *sum, int32_t height);
// The same for whoever has no place at hand: it is added by the next mix_fade_waiting().
void mix_fade_next(int32_t height);
void mix_fade_waiting(int32_t *sum);

// Queues `count` samples, in whole blocks, turned down if they would pass `ceiling`.
void mix_send(unsigned count, int ceiling);
// Whether all that was added has been sent, and a zero after it.
bool mix_is_spent(void);
