// The flasher's side of the wire. Like the boot ROM it never times out: a host that has lost its
// place knocks, and sends the flasher again.
#include "boot/flasher/jobs.h"
#include "hal/library.h"
#include "hal/uart.h"

static void get(void *data, size_t bytes, uint8_t key) {
    for (uint8_t *byte = data; bytes--; byte++) {
        *byte = uart_get() ^ key;
    }
}

static void put(const void *data, size_t bytes) {
    for (const uint8_t *byte = data; bytes--; byte++) {
        uart_put(*byte);
    }
}

// Nothing is checked until all has come, since the UART's queue is short. The data goes to video
// RAM, so that the program in RAM survives.
static bool get_request(FlasherRequest *request) {
    uint32_t request_crc, data_crc;
    const uint8_t key = uart_get();
    get(request, sizeof *request, key);
    get(&request_crc, sizeof request_crc, key);
    const uint32_t bytes = flasher_bytes_sent(request) % (FLASHER_MOST_BYTES + 1);
    get(vram(), bytes, key);
    get(&data_crc, sizeof data_crc, key);
    return request_crc == flasher_crc(0, request, sizeof *request) &&
           data_crc == flasher_crc(0, vram(), bytes);
}

static void serve(void) {
    FlasherRequest request;
    if (!get_request(&request)) {
        uart_put(REPLY_CHECKSUM);
        cpu_halt(); // what follows may be the middle of something
    }
    const uint8_t reply = flasher_do(&request, vram()) ? REPLY_OK : REPLY_FAILED;
    const uint32_t bytes = flasher_bytes_answered(&request);
    const uint32_t crc = flasher_crc(flasher_crc(0, &reply, 1), vram(), bytes);
    uart_put(reply);
    put(vram(), bytes);
    put(&crc, sizeof crc);
    if (request.job == FLASHER_RESTART) {
        uart_flush();
        library_restart(request.address);
    }
}

int main(void) {
    for (;;) {
        serve();
    }
}
