// Writes a recording or a module as the Sampled of engine/mixer/sampled.h, and the Tune that stands
// for it.
#include <string.h>

#include "assets/names.h"
#include "assets/writer.h"

void emit_sound(Writer *writer, const ArtSound *sound) {
    const SoundFacts *facts = &sound->facts;
    const Sample *sample = &facts->sample;
    const char *symbol = identifier(writer->prefix, sound->name);
    if (table_find(&writer->names, symbol, strlen(symbol)) >= 0) // as coin.wav is, by coin.png
        symbol = identifier(symbol, "sound");
    const char *data = emit_data(writer, sound->data.data, sound->data.size, true);
    bytes_print(&writer->header, "extern const Tune %s;\n", claim(writer, symbol, sound->path));
    bytes_print(&writer->source,
                "\nstatic SampledKnobs Knobs_%s = {STEP_ONE, STEP_ONE};\n"
                "static const Sampled Sampled_%s = {\n"
                "    .loops_as_music = %d,\n"
                "    .loops_as_effect = %d,\n"
                "    .sampler = &sampled_player,\n"
                "    .format = %s,\n"
                "    .score = %s,\n"
                "    .knobs = &Knobs_%s,\n"
                "    .data = %s,\n"
                "    .sample = {%u, %u, %u, %u},\n"
                "    .step = %u,\n"
                "};\n"
                "const Tune %s = {(const uint8_t *)&Sampled_%s};\n",
                symbol, symbol, facts->loops_as_music, facts->loops_as_effect,
                facts->is_packed ? "sample_packed" : "sample_plain",
                facts->is_score ? "sampled_score" : "0", symbol, data, sample->start,
                sample->length, sample->loop, sample->volume, facts->step, symbol, symbol);
}
