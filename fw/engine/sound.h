// Music and sound effects, from the tunes, recordings and modules in roms/ (see docs/sound.md).
// The calls that start and stop tunes touch no hardware: they are heard at the next frame.
#pragma once

#include <stdbool.h>

#include "engine/assets.h"

// Silences everything, and sets up the board's sound output. Call it before the others.
void sound_reset(void);

// Starts a piece of music in place of the last one, and ends a pause. NULL stops the music.
void sound_music(const Tune *tune);

// Plays a tune over the music and the other effects. One that is still playing starts again.
// Effects share eight voices, and recorded ones eight more; when those run out, the oldest effects
// give theirs up.
void sound_effect(const Tune *tune);

// Stops an effect, such as one that loops. NULL stops all effects.
void sound_stop(const Tune *tune);

// Whether a tune has yet to end, as music or as an effect.
bool sound_playing(const Tune *tune);

// Whether anything is playing from the flash, and so would wait while saves_tidy() erased it.
bool sound_streaming(void);

// Silences the music and holds its place, or lets it go on. Effects still play.
void sound_pause(bool paused);

// Sets the pitch of a recording or a module from now on, whether or not it is playing: from -3600
// to 3600 cents, of which 100 are a semitone. Its speed changes with it, as a tape's does.
void sound_pitch(const Tune *tune, int cents);

// Sets its volume in the same way: from 0 to 200 %.
void sound_volume(const Tune *tune, int percent);

// Plays a recording as an effect, with a pitch and a volume for this once. Whatever is playing of
// it goes on, so these make chords.
void sound_effect_at(const Tune *tune, int cents, int percent);

// The height of the wave in one of the eight voices of a module, for a meter: from 0 to 100 %, at
// some instant of the last frame. A recording that plays as music has voice 0.
int sound_meter(int voice);

// Moves everything on by a sixtieth of a second. Presenting a frame calls it.
void sound_tick(void);
