// load/port.h over Web Serial, so that the loader's own code sends the program.
#include "load/upload.h"
#include "web/wasm/page.h"

// page/serial.js. The last two wait for at most so many milliseconds.
double IMPORT(serial_now_ms)(void);
void IMPORT(serial_discard)(void);
bool IMPORT(serial_write)(const void *data, size_t size, int ms);
int IMPORT(serial_next_byte)(int ms);

void port_discard(const Port *port) {
    (void)port;
    serial_discard();
}

bool port_write(const Port *port, const void *data, size_t size) {
    return serial_write(data, size, port->patience_ms);
}

int64_t port_deadline(const Port *port) {
    return (int64_t)serial_now_ms() + port->patience_ms;
}

int port_next_byte(const Port *port, int64_t deadline) {
    (void)port;
    const int64_t left = deadline - (int64_t)serial_now_ms();
    return left > 0 ? serial_next_byte((int)left) : PORT_SILENT;
}

uint32_t board_baud(void) {
    return bundle->board.baud;
}

void board_send(void) {
    const Cartridge cartridge = bundle_cartridge();
    if (cartridge.header.data.bytes) {
        fail("this game keeps its data in the board's flash; send it with make load");
    }
    const Image image = image_of(&cartridge);
    const int ms = bundle->timeout_ms ? (int)bundle->timeout_ms : LOADER_USUAL_TIMEOUT_MS;
    upload(&(Port){.path = "the port", .patience_ms = ms}, &image, LOADER_USUAL_ATTEMPTS);
}
