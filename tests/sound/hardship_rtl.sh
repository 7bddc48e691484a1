#!/usr/bin/env bash
# hardship_rtl.sh ELF WAV_STEADY: the run of hardship.sh, on the RTL.
source tests/system/agreement.sh

proves 'the mixer and its alarm take the same clocks on the RTL, and the tone is unbroken at the pin'
agrees ELF="$1" FRAMES=140 WAV="$work/sound.wav"
succeeded
"$2" "$work/sound.wav"
