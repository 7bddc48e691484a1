// Follows the turns of hw/audio/audio.sv.
#include "model/emulator/audio_port.h"

enum {
    TURN_CLOCKS = AUDIO_SAMPLE_CLOCKS / AUDIO_VOICES,
    READ_PITCH = 60,                                // within a turn; TONE is read on the next clock
    COMPLETE = 64,                                  // and the mix is out
    QUEUE_TURN = AUDIO_SAMPLE_CLOCKS - TURN_CLOCKS, // within a sample
};

void audio_port_reset(AudioPort *port, uint64_t clock) {
    *port = (AudioPort){.cleared = clock + AUDIO_PORT_REGISTERS, .round = clock, .appears = NEVER};
    audio_model_reset(&port->model);
}

// The last voice is added to the mix during the first one's next turn.
static void end_round(AudioPort *port) {
    port->sample = audio_model_mix(&port->model);
    port->turned = false;
    port->round += AUDIO_SAMPLE_CLOCKS;
    port->appears = port->round + COMPLETE;
    for (; port->missed; port->missed &= port->missed - 1) {
        const unsigned index = __builtin_ctz(port->missed);
        audio_model_write(&port->model, AUDIO_BASE + 4 * index, port->written[index]);
    }
}

static void give_sample(AudioPort *port, const EmulatorHost *host) {
    if (host->sample) {
        host->sample(port->sample);
    }
    if (host->probe.sample) {
        host->probe.sample(port->appears, port->sample);
    }
    port->appears = NEVER;
}

void audio_port_catch_up(AudioPort *port, const EmulatorHost *host, uint64_t clock) {
    for (;;) {
        if (port->appears < clock) {
            give_sample(port, host);
        } else if (!port->turned && port->round + QUEUE_TURN < clock) {
            audio_model_turn_queue(&port->model);
            port->turned = true;
        } else if (port->round + AUDIO_SAMPLE_CLOCKS < clock) {
            end_round(port);
        } else {
            return;
        }
    }
}

uint32_t audio_port_waiting(const AudioPort *port) {
    return port->model.waiting;
}

void audio_port_write(AudioPort *port, uint64_t clock, uint32_t address, uint32_t value) {
    const unsigned index = address / 4 % AUDIO_PORT_REGISTERS;
    if (clock < port->cleared) {
        return;
    }
    if (address >= SAMPLES_BASE ||
        clock < port->round + index / 2 * TURN_CLOCKS + READ_PITCH + index % 2) {
        audio_model_write(&port->model, address, value);
    } else {
        port->written[index] = value;
        port->missed |= 1u << index;
    }
}
