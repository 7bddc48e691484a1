// Carries requests to the flasher. Each may safely be done twice, so after any trouble on the line
// the flasher is sent afresh and asked again.
#include "load/flasher.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "common/file.h"
#include "load/checked.h"
#include "load/upload.h"

typedef enum { DONE, FAILED, SILENT, DAMAGED } Outcome;

static BoardFlasher *running;

// How long the board may be at work before it answers, on the slowest chip and line.
static int working_ms(const FlasherRequest *request) {
    switch (request->job) {
    case FLASHER_DESCRIBE: // it waits for an erase that the old program began
    case FLASHER_ERASE:
        return 10000;
    case FLASHER_COPY_LAUNCHER:
    case FLASHER_TAKE_SAVES:
        return 60000;
    default:
        return 3000;
    }
}

static bool send_request(const Port *port, const FlasherRequest *request, const void *data) {
    Bytes plain = {0};
    add_checked(&plain, request, sizeof *request);
    add_checked(&plain, data, flasher_bytes_sent(request));
    Bytes wire = wire_encode(port->path, plain);
    const bool sent = port_write(port, wire.data, wire.size);
    free(plain.data);
    free(wire.data);
    return sent;
}

static Outcome receive_answer(const Port *port, const FlasherRequest *request, void *data) {
    const size_t bytes = flasher_bytes_answered(request);
    uint8_t answer[1 + FLASHER_MOST_BYTES + sizeof(uint32_t)];
    for (size_t i = 0; i < 1 + bytes + sizeof(uint32_t); i++) {
        const int byte = port_next_byte(port, port_deadline(port) + (i ? 0 : working_ms(request)));
        if (byte == PORT_SILENT) {
            return SILENT;
        }
        answer[i] = (uint8_t)byte;
        if (answer[0] != REPLY_OK && answer[0] != REPLY_FAILED) {
            return DAMAGED;
        }
    }
    if (crc32(0, answer, (uInt)(1 + bytes + sizeof(uint32_t))) != CRC_OF_CHECKED) {
        return DAMAGED;
    }
    if (bytes) {
        memcpy(data, answer + 1, bytes);
    }
    return answer[0] == REPLY_OK ? DONE : FAILED;
}

static bool ask(Flasher *flasher, FlasherRequest request, void *data) {
    const BoardFlasher *board = (BoardFlasher *)flasher;
    const Port *port = board->port;
    for (unsigned left = board->attempts;;) {
        const Outcome outcome =
            send_request(port, &request, data) ? receive_answer(port, &request, data) : SILENT;
        if (outcome == DONE || outcome == FAILED) {
            return outcome == DONE;
        }
        const char *trouble = outcome == SILENT ? UPLOAD_TIMED_OUT : UPLOAD_DAMAGED;
        if (--left == 0) {
            fail("%s: %s", port->path, trouble);
        }
        say_trying_again(port, trouble);
        upload(port, &board->image, board->attempts);
    }
}

static void leave_on_failure(const char *line) {
    (void)line;
    fail_hook = NULL;
    show_progress(0, 0);
    send_request(running->port, &(FlasherRequest){.job = FLASHER_RESTART}, NULL);
    port_next_byte(running->port, port_deadline(running->port)); // so it has been heard
}

void flasher_start(BoardFlasher *board, const Port *port, const Sending *sending,
                   const Cartridge *cartridge) {
    if (!sending->flasher) {
        fail("--flasher= is missing; make gives it");
    }
    const Bytes file = file_read(sending->flasher);
    *board = (BoardFlasher){.flasher = {port->path, ask, show_progress},
                            .port = port,
                            .attempts = sending->attempts,
                            .image = image_encode(sending->flasher, file)};
    free(file.data);
    if (cartridge) {
        board->image.path = cartridge->name;
        board->image.needs = cartridge->header.needs;
    }
    upload(port, &board->image, board->attempts);
    running = board;
    fail_hook = leave_on_failure;
}

void flasher_restart(BoardFlasher *board, uint32_t fields) {
    ask(&board->flasher, (FlasherRequest){.job = FLASHER_RESTART, .address = fields}, NULL);
}

void flasher_end(BoardFlasher *board) {
    fail_hook = NULL;
    running = NULL;
    image_discard(&board->image);
}
