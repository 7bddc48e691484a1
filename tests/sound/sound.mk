# The tune compiler, on the host. The player's own tests are in tests/fw, which measures their coverage.

SOUND_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/sound/*_test.c))
$(SOUND_TESTS): $(BUILD)/%: $(BUILD)/checked/%.o \
    $(call checked_objects,tests/sound/tunes.c $(TUNE_SOURCES) fw/engine/sound.c $(MODEL_SOURCES)) ; $(link)
test-fw: test-sound
test-sound: $(SOUND_TESTS) ; @for test in $^; do $$test; done

WAV_PITCH := $(BUILD)/tests/sound/wav_pitch
$(WAV_PITCH): $(call checked_objects,tests/sound/wav_pitch.c $(TUNE_SOURCES)) ; $(link)
test: test-listen
test-listen: $(LISTEN) $(WAV_PITCH) ; @tests/sound/listen.sh $^

# A note's pitch, from the audio pins of $(BOARD). tests/system runs it for each board.
test-jack: $(IMAGES)/tests/sound/note.elf $(SIM_NEEDS) $(WAV_PITCH)
	@$(SIMULATE) ELF=$< SHOW=0 CYCLES=5000000 WAV=$(<:.elf=.wav)
	@$(WAV_PITCH) $(<:.elf=.wav) 440
