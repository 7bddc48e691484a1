// The real host program against the RTL and its boot ROM, through a pseudo-terminal.
#include <string.h>
#include <unistd.h>

#include "host.h"
#include "load/image.h"

enum { SMALL = 1200, KNOCK = 18, BODY = KNOCK + IMAGE_OFFER_BYTES, LAST = KNOCK + SMALL + 8 };
static const Upset clean;

static void assert_loads(Bytes image, const char *options) {
    Host host = host_load(image, options);
    if (host.status != 0) {
        fail_msg("%s", (char *)host.said.data);
    }
    await(digest_of(image));
}

static void assert_refused(Bytes image, const char *options, const char *why) {
    Host host = host_load(image, options);
    const char *said = (char *)host.said.data + 1;
    if (host.status == 0 || !strstr(said, why) || strchr(said, '\n')[1]) {
        fail_msg("expected a failure with one line about '%s', not: %s", why, said);
    }
}

// Every program that started was the whole of this image.
static void assert_nothing_else_ran(Bytes image) {
    const char *digest = digest_of(image);
    for (size_t i = 0; i < bench.heard.size; i++) {
        if (bench.heard.data[i] == DIGEST_START[0]) {
            assert_memory_equal(bench.heard.data + i, digest, strlen(digest));
        }
    }
}

static ImageHeader *header_of(Bytes image) {
    return (ImageHeader *)image.data;
}

static uint32_t most_bytes(void) {
    return LOADER_MOST_BYTES(header_of(make_image(SMALL, 0))->ram_bytes);
}

TEST(a_full_size_image_of_all_256_values_passes_a_port_that_was_left_cooked) {
    Bytes image = make_image(most_bytes(), 1);
    for (int i = 0; i < 256; i++) {
        image.data[SMALL + i] = (uint8_t)i;
    }
    host_connect(clean, clean);
    assert_loads(image, PATIENT);
}

TEST(an_image_may_hold_the_knock_and_may_end_at_a_block) {
    for (size_t size = 2 * LOADER_BLOCK_BYTES - 4; size <= 2 * LOADER_BLOCK_BYTES + 4; size += 4) {
        Bytes image = make_image(size, 2);
        Bytes knock = image_encode("it", image).knock;
        memcpy(image.data + SMALL, knock.data, knock.size);
        host_connect(clean, clean);
        assert_loads(image, PATIENT);
    }
}

TEST(reset_restarts_the_loaded_program) {
    Bytes image = make_image(SMALL, 3);
    host_connect(clean, clean);
    assert_loads(image, PATIENT);
    press_reset();
    await(digest_of(image));
}

TEST(a_load_interrupts_whatever_is_running) {
    const char *const states[] = {"spin", "sleep", "chatter", "exit", "illegal", "recurse", "wipe"};
    for (size_t i = 0; i < sizeof states / sizeof states[0]; i++) {
        bench_start();
        say(format("%s\n", states[i]));
        run(states[i][0] == 'r' || states[i][0] == 'w' ? 8 * MS : MS);
        host_connect(clean, clean);
        assert_loads(make_image(SMALL, (unsigned)i), PATIENT);
    }
}

TEST(hostile_firmware_neither_hangs_the_bus_nor_stops_the_syncs_nor_locks_out_the_loader) {
    say("hostile\n");
    await_picture();
    for (int i = 0; i < 4; i++) {
        forget_heard();
        await("alive\n");
    }
    host_connect(clean, clean);
    assert_loads(make_image(SMALL, 4), PATIENT);

    // The new program finds the console as a reset would leave it, and the monitor never knew.
    await_picture();
    static const uint16_t black[MONITOR_HEIGHT][MONITOR_WIDTH];
    assert_memory_equal(bench.monitor.picture, black, sizeof black);
    assert_int_equal(bench.out.sample, 0);
}

TEST(after_a_lost_extra_or_changed_byte_a_retry_works_and_no_partial_image_runs) {
    const long places[] = {KNOCK - 1, KNOCK, KNOCK + 22, BODY - 1, BODY, BODY + 600, LAST};
    for (Harm harm = LOST; harm <= CHANGED; harm++) {
        for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
            bench_start();
            Bytes image = make_image(SMALL, (unsigned)i);
            host_connect((Upset){harm, places[i]}, clean);
            assert_loads(image, "--timeout=1000 --attempts=100");
            assert_nothing_else_ran(image);
        }
    }
}

TEST(a_damaged_reply_is_retried_too) {
    const long places[] = {5, offsetof(Greeting, has.version),
                           offsetof(Greeting, has.ram_bytes) + 2, sizeof(Greeting),
                           sizeof(Greeting) + 2};
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        bench_start();
        host_connect(clean, (Upset){CHANGED, places[i]});
        assert_loads(make_image(SMALL, (unsigned)i), "--timeout=1000 --attempts=100");
    }
}

TEST(an_abandoned_upload_times_out_never_runs_and_can_be_retried) {
    Bytes image = make_image(SMALL, 5);
    for (int with_reset = 0; with_reset < 2; with_reset++) {
        host_connect((Upset){CUT, LAST}, clean);
        assert_refused(image, "--timeout=3000 --attempts=1", "timeout");
        if (with_reset) {
            press_reset();
            await("no program");
        }
        assert_false(has_heard(DIGEST_START));
        host_connect(clean, clean);
        assert_loads(image, PATIENT);
    }
}

TEST(a_port_that_does_not_answer_is_sent_nothing_but_knocks) {
    host_connect(clean, (Upset){CUT, 0});
    assert_refused(make_image(SMALL, 6), "--timeout=50", "no answer");
    assert_false(has_heard("K"));
}

TEST(a_bad_checksum_is_named_and_the_image_does_not_run) {
    host_connect((Upset){CHANGED, BODY + 600}, clean);
    assert_refused(make_image(SMALL, 6), PATIENT, "checksum");
    await("no program");
    assert_false(has_heard(DIGEST_START));
}

static void assert_refused_and_the_old_program_restarts(Bytes image, const char *why) {
    host_connect(clean, clean);
    assert_refused(image, PATIENT, why);
    await(READY);
}

TEST(an_image_that_does_not_suit_the_board_is_refused_by_name) {
    assert_refused_and_the_old_program_restarts(
        make_image(most_bytes() + 4, 7),
        format("too large, at %u bytes, since the board takes %u", most_bytes() + 4, most_bytes()));

    Bytes image = make_image(SMALL, 7);
    ImageHeader *header = header_of(image), right = *header;
    header->ram_bytes *= 2;
    assert_refused_and_the_old_program_restarts(
        image, format("needs %u bytes of RAM, and this console has %u", header->ram_bytes,
                      right.ram_bytes));
    *header = right;
    header->vram_bytes *= 4;
    assert_refused_and_the_old_program_restarts(image, "bytes of video RAM");
}

TEST(the_monitor_joins_the_terminal_to_the_program_and_stands_aside_for_a_load) {
    host_connect(clean, clean);
    Host monitor = host_start("--monitor");
    host_await(&monitor, "MONITOR");
    assert_int_equal(write(monitor.input, "hello\n", 6), 6);
    host_await(&monitor, "hello to you\n");

    Bytes image = make_image(4 * SMALL, 8);
    Host load = host_load(image, PATIENT);
    assert_int_equal(load.status, 0);
    host_await(&monitor, digest_of(image));
    assert_null(strstr((char *)monitor.said.data, "RVC"));
    host_stop(&monitor);
}

int main(void) {
    return run_listed_tests("upload", bench_set_up, NULL);
}
