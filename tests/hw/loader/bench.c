// Clocks the console, and makes programs for it.
#define _GNU_SOURCE // memmem
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "load/image.h"
#include "support/random.h"

enum { CLOCK_NS = 1000000 / MS, PIXEL_HZ = 25000000, SETTLE = 100, LONGEST_WAIT = 6 * PICTURE };

Bench bench;

static void restart_models(void) {
    for (int i = 0; i < SETTLE; i++) {
        dut_clock(bench.clocks++ % 2, false, true);
    }
    monitor_start(&bench.monitor, MONITOR_640X480, PIXEL_HZ);
    serial_start(&bench.serial, BENCH_BAUD);
    forget_heard();
}

void bench_start(void) {
    static int seed;
    dut_power_up(++seed);
    restart_models();
    await(READY);
    forget_heard();
}

int bench_set_up(void **state) {
    (void)state;
    bench_start();
    return 0;
}

void run(long clocks) {
    while (clocks--) {
        bool pixel = bench.clocks++ % 2;
        Outputs out = bench.out = dut_clock(pixel, false, bench.serial.to_console);
        if (pixel) {
            bench.pictures += monitor_clock(&bench.monitor, out.rgb, out.hsync, out.vsync);
        }
        int byte = serial_update(&bench.serial, (Nanoseconds)bench.clocks * CLOCK_NS, out.uart_tx);
        if (byte != SERIAL_NOTHING) {
            bytes_add_byte(&bench.heard, (uint8_t)byte);
        }
    }
}

void press_reset(void) {
    dut_clock(bench.clocks++ % 2, true, true);
    restart_models();
}

static void send(const uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        while (!serial_room(&bench.serial)) {
            run(1);
        }
        serial_send(&bench.serial, bytes[i]);
    }
}

void say(const char *text) {
    send((const uint8_t *)text, strlen(text));
}

void forget_heard(void) {
    bench.heard.size = 0;
    memset(bytes_grow(&bench.heard, 1), 0, 1);
    bench.heard.size = 0;
}

bool has_heard(const char *text) {
    return memmem(bench.heard.data, bench.heard.size, text, strlen(text));
}

void await(const char *text) {
    for (long waited = 0; !has_heard(text); waited += BYTE) {
        if (waited > LONGEST_WAIT) {
            fail_msg("expected '%s', but heard '%s'", text, (char *)bench.heard.data);
        }
        run(BYTE);
    }
}

void await_picture(void) {
    enum { STEP = 1000 }; // well within blanking
    long due = bench.pictures + (bench.monitor.found_y ? 2 : 1);
    for (long waited = 0; bench.pictures < due; waited += STEP) {
        assert_true(waited < LONGEST_WAIT);
        run(STEP);
    }
    assert_string_equal(bench.monitor.fault.text, "");
}

void put_program(const char *path) {
    Image image = image_encode(path, file_read(path));
    send(image.knock.data, image.knock.size);
    await("RVC");
    run(sizeof(Hardware) * 2 * BYTE);
    send(image.message.data, IMAGE_OFFER_BYTES);
    await("K");
    forget_heard();
    send(image.message.data + IMAGE_OFFER_BYTES, image.message.size - IMAGE_OFFER_BYTES);
    await("K");
}

Bytes make_image(size_t bytes, unsigned seed) {
    Bytes image = file_read(BENCH_PROGRAMS "/digest.bin");
    assert_true(image.size <= bytes);
    random_seed(seed);
    while (image.size < bytes) {
        bytes_add_byte(&image, (uint8_t)random_word());
    }
    ((ImageHeader *)image.data)->bytes = (uint32_t)bytes;
    return image;
}

const char *digest_of(Bytes image) {
    uint32_t digest = 0;
    for (size_t i = 0; i < image.size / 4; i++) {
        digest = digest * 3 + ((uint32_t *)image.data)[i];
    }
    Bytes text = {0};
    bytes_print(&text, DIGEST_START);
    for (; digest; digest >>= 4) {
        bytes_add_byte(&text, (uint8_t)('a' + digest % 16));
    }
    return (char *)text.data;
}

static char scratch[] = BENCH_PROGRAMS "/image-XXXXXX";

static void remove_scratch(void) {
    unlink(scratch);
}

const char *save_image(Bytes image) {
    if (access(scratch, F_OK) != 0) {
        close(mkstemp(scratch));
        atexit(remove_scratch);
    }
    const ImageHeader *header = (ImageHeader *)image.data;
    const CartHeader cart = {
        .needs = {FACTS_NEWEST, header->ram_bytes, header->vram_bytes, 0}, .id = "x", .title = "x"};
    const Bytes file = cartridge_pack(cart, image, (Bytes){image.data, 0, 0});
    file_write(scratch, file.data, file.size);
    return scratch;
}
