// The WM8731 audio codec, on boards with FACTS_HAS_CODEC.
#pragma once

// Sets it up to play what hw/audio/audio_i2s.sv sends. Once that has worked, later calls do
// nothing, since doing it again would click. A codec that does not answer leaves the console
// silent.
void codec_start(void);
