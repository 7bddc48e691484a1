// Plays a module's score, which engine/mixer/sampled_format.h describes.
#include "engine/mixer/sampled_format.h"
#include "engine/mixer/voice.h"
#include "hal/cart.h"

static struct {
    const uint8_t *data;
    ScoreHeader header;
    uint32_t next_part, tick;
    uint32_t at;                     // the place of the next byte
    uint8_t bytes[SCORE_READ_BYTES]; // those around it, if `is_read`
    bool is_read;
} score;

static uint32_t next_number(unsigned size) {
    uint32_t number = 0;
    for (unsigned i = 0; i < size; i++) {
        const unsigned early = score.at++ % sizeof score.bytes;
        if (!early || !score.is_read) {
            cart_read(score.bytes, score.data + score.at - 1 - early, sizeof score.bytes);
            score.is_read = true;
        }
        number |= (uint32_t)score.bytes[early] << 8 * i;
    }
    return number;
}

// The place of the word that says where a part is. The samples follow the last of those.
static const uint8_t *part_word(uint32_t part) {
    return score.data + sizeof score.header + part * sizeof(uint32_t);
}

static void begin_part(void) {
    cart_read(&score.at, part_word(score.next_part++), sizeof score.at);
    score.is_read = false;
}

static void change_voice(const Sampled *module, Voice *voice, unsigned code) {
    if (code < SAMPLED_VOICES) {
        voice_stop(voice);
    }
    if (code & SCORE_NOTE) {
        Sample sample;
        cart_read(&sample, part_word(score.header.parts) + next_number(2) * sizeof sample,
                  sizeof sample);
        voice_start(voice, module, sample);
    }
    if (code & SCORE_PLACE) {
        voice->place = next_number(3);
    }
    if (code & SCORE_STEP) {
        voice->step = next_number(2) << SCORE_STEP_SHIFT;
    }
    if (code & SCORE_VOLUME) {
        voice->volume = next_number(1) * voice->sample.volume / SCORE_FULL;
    }
}

uint32_t sampled_score(const Sampled *module, Voice *voices, bool begin) {
    if (begin) {
        score.data = module->data;
        score.next_part = 0;
        cart_read(&score.header, score.data, sizeof score.header);
        begin_part();
    }
    for (;;) {
        const unsigned code = next_number(1);
        if (code < SCORE_WAIT) {
            change_voice(module, &voices[code % SAMPLED_VOICES], code);
        } else if (code < SCORE_TEMPO) {
            return (code - SCORE_WAIT + 1) * score.tick;
        } else if (code == SCORE_TEMPO) {
            score.tick = next_number(3);
        } else if (score.next_part < score.header.parts) {
            begin_part();
        } else if (module->loops_as_music) {
            score.next_part = score.header.loop_part;
            begin_part();
        } else {
            return 0;
        }
    }
}
