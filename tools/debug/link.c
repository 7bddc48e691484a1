// The host's half of fw/debug/protocol.h.
#include "debug/link.h"

enum { ATTEMPTS = 5, MARK_BYTES = sizeof STUB_MARK - 1, NOTHING = 0 };

// While the program is stopped, stray bytes are pieces of damaged answers.
static void keep_output(Link *link, const uint8_t *bytes, size_t count) {
    bytes_add(&link->output, bytes, link->stopped ? 0 : count);
}

// Returns the StubSays that this byte completes, or NOTHING. All else is the program's output.
static int sort_byte(Link *link, uint8_t byte) {
    static const uint8_t mark[] = STUB_MARK;
    if (link->marked == MARK_BYTES && (byte == STUB_STOPPED || byte == STUB_ANSWERS)) {
        link->marked = 0;
        link->stopped = true;
        return byte;
    }
    if (link->marked == MARK_BYTES || byte != mark[link->marked]) {
        keep_output(link, mark, link->marked);
        link->marked = 0;
    }
    if (byte == mark[link->marked]) {
        link->marked++;
    } else {
        keep_output(link, &byte, 1);
    }
    return NOTHING;
}

static bool next_word(const Link *link, uint32_t *word) {
    *word = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        int byte = port_next_byte(link->port, port_deadline(link->port));
        if (byte == PORT_SILENT) {
            return false;
        }
        *word |= (uint32_t)byte << shift;
    }
    return true;
}

static bool take_answer(const Link *link, const StubRequest *request, uint32_t *words) {
    uint32_t checksum = request->checksum, theirs;
    for (uint32_t i = 0; words && i < request->value; i++) {
        if (!next_word(link, &words[i])) {
            return false;
        }
        checksum = stub_checksum(checksum, words[i]);
    }
    return next_word(link, &theirs) && theirs == checksum;
}

// An answer with the wrong checksum may be a late one to an earlier request, so listen on.
static bool attempt(Link *link, StubRequest request, uint32_t *words) {
    request.checksum = stub_request_checksum(&request);
    if (!port_write(link->port, &request, sizeof request)) {
        return false;
    }
    int64_t deadline = port_deadline(link->port);
    for (int byte; (byte = port_next_byte(link->port, deadline)) != PORT_SILENT;) {
        if (sort_byte(link, (uint8_t)byte) == STUB_ANSWERS && take_answer(link, &request, words)) {
            return true;
        }
    }
    return false;
}

static void ask(Link *link, StubCommand command, uint32_t address, uint32_t value, void *words) {
    StubRequest request = {command, ++link->serial, address, value, 0};
    for (int failures = 0; !attempt(link, request, words);) {
        if (++failures == ATTEMPTS) {
            fail("%s: the debugger's stub does not answer; check the cable, and make debug again",
                 link->port->path);
        }
    }
}

void link_read(Link *link, uint32_t address, void *words, uint32_t count) {
    ask(link, STUB_READ, address, count, words);
}

void link_write(Link *link, uint32_t address, uint32_t word) {
    ask(link, STUB_WRITE, address, word, NULL);
}

void link_go(Link *link, uint32_t address, bool interrupts_on) {
    ask(link, STUB_GO, address, interrupts_on, NULL);
    link->stopped = false;
}

// One stray byte wakes the stub and needs no answer, so none can come late.
bool link_interrupt(Link *link) {
    port_write(link->port, &(uint8_t){0}, 1);
    int64_t deadline = port_deadline(link->port);
    for (int byte;
         !link->stopped && (byte = port_next_byte(link->port, deadline)) != PORT_SILENT;) {
        sort_byte(link, (uint8_t)byte);
    }
    // It may have stopped before, and its word of that been lost.
    return link->stopped || attempt(link, (StubRequest){.command = STUB_READ}, NULL);
}

void link_listen(Link *link) {
    uint8_t bytes[256];
    size_t count = port_read(link->port, bytes, sizeof bytes);
    for (size_t i = 0; i < count; i++) {
        sort_byte(link, bytes[i]);
    }
}
