// Says what the console has, and reads the awkward places of a cartridge.
#define PAGES 256 // which the DE2's flash has room for

#include <assert.h>
#include <stdio.h>

#include "hal/flash.h"
#include "hal/flash_map.h"
#include "hal/hardware.h"
#include "hal/interrupt.h"
#include "hal/timer.h"
#include "pages.h"

enum { BYTES = sizeof pages, BUFFER_BYTES = 4096, UNTOUCHED = 0xa5, TICK_US = 100 };

static const uint8_t *const data = (const uint8_t *)pages;
static uint8_t buffer[BUFFER_BYTES];
static volatile unsigned ticks, longest_wait_us;
static uint32_t due;

static uint8_t byte_at(uint32_t offset) {
    return (uint8_t)(pages_word(offset / 4) >> offset % 4 * 8);
}

static void read_and_check(uint8_t *to, uint32_t offset, size_t bytes) {
    to[0] = to[bytes + 1] = UNTOUCHED;
    cart_read(to + 1, data + offset, bytes);
    assert(to[0] == UNTOUCHED && to[bytes + 1] == UNTOUCHED);
    for (size_t i = 0; i < bytes; i++) {
        assert(to[i + 1] == byte_at(offset + i));
    }
}

static void cross_every_edge(void) {
    for (uint32_t edge = FLASH_BLOCK_BYTES; edge < BYTES; edge += FLASH_BLOCK_BYTES) {
        read_and_check(buffer, edge - 1 - edge / FLASH_BLOCK_BYTES % 5, 9);
    }
    read_and_check(vram(), FLASH_BLOCK_BYTES - 1501, 3001);
    read_and_check(buffer, BYTES - 1, 1);
    read_and_check(buffer, BYTES, 0);
    cart_read(buffer, "from RAM", sizeof "from RAM");
    puts((const char *)buffer);
}

static void tick(void) {
    static uint8_t own[8];
    const uint32_t wait = timer_now() - due;
    longest_wait_us = wait > longest_wait_us ? wait : longest_wait_us;
    read_and_check(own, ++ticks * 40503 % (BYTES - sizeof own), sizeof own - 2);
    interrupt_at(due = timer_now() + TICK_US, tick);
}

static void read_among_interrupts_and_saves(void) {
    static const uint8_t saved[FLASH_SMALL_PAGE_BYTES] = "saved";
    const uint32_t place = flash_saves_start(flash_bytes());
    interrupt_at(due = timer_now() + TICK_US, tick);
    for (uint32_t i = 0; i < 3; i++) {
        assert(flash_program(place + i * sizeof saved, saved, sizeof saved));
        read_and_check(buffer, i * 200003, BUFFER_BYTES - 2);
    }
    interrupt_at(0, NULL);
    flash_read(buffer, place + 2 * sizeof saved, sizeof saved);
    assert(ticks > 10 && longest_wait_us < 3000);
    puts((const char *)buffer);
}

int main(void) {
    const Hardware has = hardware_facts();
    assert(has.version == FACTS_NEWEST && hardware_has(FACTS_HAS_FLASH));
    printf("RAM %u, video RAM %u, lending %d, EEPROM %d, codec %d, floor %u, %u MiB\n",
           (unsigned)has.ram_bytes, (unsigned)has.vram_bytes, hardware_has(FACTS_HAS_LENDING),
           hardware_has(FACTS_HAS_EEPROM), hardware_has(FACTS_HAS_CODEC), (unsigned)flash_floor(),
           (unsigned)flash_bytes() >> 20);
    cross_every_edge();
    read_among_interrupts_and_saves();
}
