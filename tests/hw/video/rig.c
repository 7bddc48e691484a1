// Runs the two clocks against each other, and keeps the model in step with the RTL.
#include "rig.h"

#include <string.h>

#include "rtl.h"
#include "scenes.h"
#include "support/test.h"

enum {
    SYSTEM_FEMTOSECONDS = 1000000000000000 / SYSTEM_CLOCK_HZ,
    RESET_CLOCKS = 32,
    PICTURE_CLOCKS = 900000, // more than a picture and its blanking
    LAST_BLANK_CLOCKS = 4100 // more than LINES_LEFT can read 0 before the swap
};

static const double PIXEL_HZ[MONITOR_MODES][2] = {
    {25e6, 25.175e6}, {108e6, 325e6 / 3}, {250e6 / 3, 83.5e6}};

Rig rig;
static double pixel_hz;
static int64_t pixel_period, until_pixel; // in femtoseconds
static bool watching, frame_irq;

static void pixel_edge(void) {
    RtlPixel pins = rtl_pixel_clock();
    if (!watching)
        return;
    Monitor *m = &rig.monitor;
    rig.pixels_to_vsync += !m->found_y;
    bool visible = m->x < m->timing.across.visible && m->y < m->timing.down.visible;
    if (m->found_y && pins.visible != visible)
        fail_msg("visible_o is %d at (%d, %d)", pins.visible, m->x, m->y);
    if (rig.doubles_may_differ && m->found_y && m->x < m->black_from_x)
        pins.rgb = 0;
    monitor_clock(m, pins.rgb, pins.hsync, pins.vsync);
}

static uint32_t system_clock(RtlRequest request) {
    for (; until_pixel < SYSTEM_FEMTOSECONDS; until_pixel += pixel_period)
        pixel_edge();
    until_pixel -= SYSTEM_FEMTOSECONDS;

    RtlReply reply = rtl_system_clock(&request);
    rig.clocks++;
    if (reply.frame_irq && !frame_irq)
        rig.frame_clock = rig.clocks;
    frame_irq = reply.frame_irq;
    if (reply.read_pads) {
        rig.pads_clock = rig.clocks;
        rig.pad_reads++;
    }
    if (watching && !request.read && reply.data)
        fail_msg("the bus reads %08x while nobody is asking", reply.data);
    return reply.data;
}

void reg_write(uint32_t address, uint32_t value) {
    video_model_write(&rig.model, address, value);
    system_clock((RtlRequest){.write = true, .address = address, .data = value});
}

uint32_t reg_read(uint32_t address) {
    return system_clock((RtlRequest){.read = true, .address = address, .data = ~0u});
}

uint8_t *vram(void) {
    return rig.model.vram;
}

void rig_idle(unsigned clocks) {
    while (clocks--)
        system_clock((RtlRequest){.address = VIDEO_COMMAND, .data = ~0u});
}

void rig_shift_phase(void) {
    until_pixel += random_below((uint32_t)pixel_period);
}

void rig_store(uint32_t address, uint32_t value) {
    memcpy(&rig.model.vram[address], &value, sizeof value);
    system_clock((RtlRequest){.store = true, .address = address, .data = value});
}

void rig_upload(void) {
    for (uint32_t address = 0, word; address < rig.model.vram_bytes; address += sizeof word) {
        memcpy(&word, &rig.model.vram[address], sizeof word);
        rig_store(address, word);
    }
}

static void run_to_blanking(void (*meanwhile)(void)) {
    uint64_t deadline = rig.clocks + PICTURE_CLOCKS;
    while (!frame_irq) {
        if (meanwhile)
            meanwhile();
        else
            rig_idle(1);
        if (rig.clocks > deadline)
            fail_msg("FRAME was never set");
    }
    video_model_begin_blanking(&rig.model);
    if (rig.monitor.fault.text[0])
        fail_msg("%s", rig.monitor.fault.text);
}

static void acknowledge(void) {
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_ACK);
    rig_idle(1);
    assert_false(frame_irq);
}

void rig_skip_picture(void) {
    acknowledge();
    video_model_end_blanking(&rig.model);
    run_to_blanking(NULL);
}

static void compare_status(void) {
    assert_int_equal(reg_read(VIDEO_STATUS) & ~VIDEO_STATUS_LINES_LEFT,
                     video_model_read(&rig.model, VIDEO_STATUS) & ~VIDEO_STATUS_LINES_LEFT);
}

void rig_compare_picture(void (*meanwhile)(void)) {
    static uint16_t expected[VIDEO_HEIGHT][VIDEO_WIDTH];
    acknowledge();
    compare_status();
    for (int i = 0; i < PICTURE_CLOCKS && reg_read(VIDEO_STATUS) & VIDEO_STATUS_LINES_LEFT; i++) {
    }
    rig_idle(LAST_BLANK_CLOCKS);
    video_model_end_blanking(&rig.model);
    video_spec_draw(&rig.model, expected);
    compare_status();
    run_to_blanking(meanwhile);

    int cropped = rig.monitor.top < 0 ? -rig.monitor.top / 2 : 0;
    for (int y = cropped; y < VIDEO_HEIGHT - cropped; y++) {
        for (int x = 0; x < VIDEO_WIDTH; x++) {
            if (rig.monitor.picture[y][x] != expected[y][x])
                fail_msg("pixel (%d, %d) is %03x, and %03x in the specification", x, y,
                         rig.monitor.picture[y][x], expected[y][x]);
        }
    }
    compare_status();
}

void rig_show(void (*meanwhile)(void)) {
    rig_upload();
    reg_write(VIDEO_COMMAND, VIDEO_COMMAND_SWAP);
    rig_compare_picture(meanwhile);
}

void rig_reset(void) {
    watching = false;
    for (int i = 0; i < RESET_CLOCKS; i++)
        system_clock((RtlRequest){.rst = true});
    watching = true;
    rig.doubles_may_differ = false;
    monitor_start(&rig.monitor, RTL_MODE, pixel_hz);
    video_model_reset(&rig.model);
    rig.pad_reads = rig.pixels_to_vsync = 0;
    assert_int_equal(reg_read(VIDEO_STATUS), 0);
    rig_compare_picture(NULL);
}

void rig_start(int seed, PixelClock pixel_clock) {
    random_seed(seed);
    pixel_hz = PIXEL_HZ[RTL_MODE][pixel_clock];
    pixel_period = (int64_t)(1e15 / pixel_hz);
    until_pixel = 0;
    rig_shift_phase();
    rtl_power_up(seed);
    rig_reset();
}
