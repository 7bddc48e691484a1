# The compilers of tunes, recordings and modules, on the host. The players' own tests are in tests/fw, which measures their coverage.

SOUND_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/sound/*_test.c))
SOUND_FUZZ := $(BUILD)/tests/sound/fuzz
$(SOUND_TESTS) $(SOUND_FUZZ): $(BUILD)/%: $(BUILD)/checked/%.o \
    $(call checked_objects,tests/sound/tunes.c $(ASSETS_SOURCES)) $(UNIT_RUNTIME) ; $(link)
$(BUILD)/tests/sound/reader_test $(SOUND_FUZZ): $(call checked_objects,tests/sound/studio.c)
test-long: test-fuzz-sampled
test-fuzz-sampled: $(SOUND_FUZZ)
	@$< $(or $(SOUND_FUZZ_ROUNDS),3500) tests/sound/songs/* roms/tracker/{motor.wav,bell.flac,boom.ogg}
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

# Modules against libxmp's own rendering: ours, and in the long run those of two of Debian's games.
AGAINST_LIBRARY := $(BUILD)/tests/sound/against_library
$(AGAINST_LIBRARY): $(call host_objects,tests/sound/against_library.c $(ASSETS_SOURCES)) $(BUILD)/host/librvcade.a ; $(link)
test: test-modules
test-modules: $(AGAINST_LIBRARY) ; @$< tests/sound/songs/song.*
test-long: test-real-modules
test-real-modules: $(AGAINST_LIBRARY) | $(call need,modules)
	@$< /usr/share/games/pekka-kana-2/data/music/*.xm /usr/share/games/tecnoballz/musics/*.mod

# The mixer on the console. NAME-flash.elf is NAME.elf with its samples left in the cartridge.
MIXING := $(IMAGES)/tests/sound/programs
$(call with_art,tests/sound/programs/*.c,tones)
$(call rv_objects,tests/sound/programs/share.c): | $(call art_of,tracker)
$(MIXING)/share.elf $(MIXING)/share-flash.elf: $(call rv_objects,$(call art_of,tones tracker))
$(MIXING)/hardship-flash.elf: $(call rv_objects,$(call art_of,tones))
$(MIXING)/%-flash.elf: private override LDFLAGS += -Wl,--defsym=__data_stays=1
$(MIXING)/%-flash.elf: $(IMAGES)/obj/tests/sound/programs/%.o $(RV_RUNTIME) ; $(call link_rv)

WAV_STEADY := $(BUILD)/tests/sound/wav_steady
$(WAV_STEADY): $(call host_objects,tests/sound/wav_steady.c $(COMMON_SOURCES)) ; $(link)
test: test-hardship
test-hardship: $(MIXING)/hardship-flash.elf $(WAV_STEADY) $(PLAY_NEEDS)
	@LATEST_US=$(if $(filter de2% nexys3,$(BOARD)),3000,1000) tests/sound/hardship.sh $(wordlist 1,2,$^) $(EMULATE)
test-long: test-hardship-rtl
test-hardship-rtl: $(MIXING)/hardship-flash.elf $(WAV_STEADY) $(BOTH_NEEDS) ; @$(BOTH) tests/sound/hardship_rtl.sh $(wordlist 1,2,$^)

BENCH_PARTS += $(BUILD)/bench/mixer.txt
$(BUILD)/bench/mixer.txt: $(MIXING)/share.elf $(MIXING)/share-flash.elf $(PLAY_NEEDS)
	$(call say,BENCH); for elf in $(filter $(MIXING)/%,$^); do $(EMULATE) ELF=$$elf SHOW=0; done | \
	    awk '1; !/octave_up_flash/ && $$2 > most { most = $$2 } END { print "mixer_percent", most }' >$@
test-long: test-mixer-share
test-mixer-share: $(BUILD)/bench/mixer.txt ; @awk -f tests/bench/report.awk tests/bench/targets.txt $<
