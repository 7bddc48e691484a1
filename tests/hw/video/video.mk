# The video engine's tests.

VIDEO_TESTS := tests/hw/video
VIDEO_SOURCES := $(filter-out %/cpu_pkg.sv,$(call rtl_of,video/% lib/ram_simple.sv lib/synchroniser.sv))
VIDEO_MODEL := tools/model/video*.c $(VIDEO_TESTS)/scenes.c
test: test-video
test-fw: test-video-model
test-long: test-video-long
test-video: test-video-model test-video-rtl test-video-soc test-video-lending test-video-formal

# The model, against pictures worked out from the manual.
$(MODELS)/video/model_test: $(call checked_objects,$(VIDEO_TESTS)/model_test.c $(VIDEO_MODEL)) ; $(link)
test-video-model: $(MODELS)/video/model_test ; @$<

# The RTL, against the model.
$(MODELS)/video/mode%/model.o: $(VIDEO_TESTS)/rtl.cpp $(VIDEO_TESTS)/rtl.h $(VIDEO_SOURCES) \
    $(HW)/lib/ram_dual.sv $(VIDEO_TESTS)/video_bench.sv $(MODEL_NEEDS)
	$(call verilate,--top-module video_bench -GMODE=$*,-O2 -DMODE=$*)
$(MODELS)/video/mode%/rtl_test: $(MODELS)/video/mode%/model.o $(MODEL_RUNTIME) $(call host_objects,$(VIDEO_MODEL) \
    $(addprefix $(VIDEO_TESTS)/,rtl_test.c rig.c) $(addprefix tools/sim/devices/,monitor.c device.c)) ; $(link)

test-video-rtl: $(addprefix test-video-mode,0 1 2)
test-video-mode%: $(MODELS)/video/mode%/rtl_test ; @$< $(if $(filter 0,$*),24,8) 1$*
test-video-long: $(addprefix test-video-long-mode,0 1 2)
test-video-long-mode%: $(MODELS)/video/mode%/rtl_test ; @for seed in 2$* 3$* 4$* 5$*; do $< 64 $$seed; done

# The whole console against the emulator, with the real CPU writing video RAM.
$(IMAGES)/$(VIDEO_TESTS)/crowd.elf: $(call rv_objects,$(VIDEO_TESTS)/scenes.c)
same_frames = model=$$($(EMULATE) ELF=$< FRAMES=$1 HASHES=/dev/stdout); \
    $(SIMULATE) ELF=$< FRAMES=$1 HASHES=/dev/stdout | diff - <(echo "$$model")
test-video-soc: $(IMAGES)/$(VIDEO_TESTS)/crowd.elf $(BOTH_NEEDS)
	@$(call same_frames,2)
	@echo 'ok  a_line_holds_512_sprites_while_the_real_cpu_writes_video_ram'
$(IMAGES)/$(VIDEO_TESTS)/programs/lending.elf: private LDFLAGS += -Wl,--defsym=__vram_size=98304
test-video-lending: $(IMAGES)/$(VIDEO_TESTS)/programs/lending.elf $(BOTH_NEEDS)
	@$(call same_frames,1)
	@echo 'ok  a_lent_bank_moves_to_video_ram_with_its_contents_and_traps_where_it_was'

video_proof = $(call proof,video-$1$2,$1_proof,$(VIDEO_SOURCES) $(VIDEO_TESTS)/$1_proof.sv,$(if $2,10,7),12,$(2:%=-DMODE=%))
test-video-formal: $(call video_proof,swap) $(call video_proof,deadline) $(foreach mode,0 1 2,$(call video_proof,sync,$(mode)))

BENCH_PARTS += $(BUILD)/bench/video.txt
$(BUILD)/bench/video.txt: $(MODELS)/video/mode0/rtl_test ; $(call say,BENCH); $< bench >$@
