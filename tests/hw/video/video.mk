# The video engine's tests.

VIDEO_TESTS := tests/hw/video
VIDEO_BENCH := $(MODELS)/video
VIDEO_SOURCES := $(filter-out %/cpu_pkg.sv,$(call rtl_of,video/% lib/ram_simple.sv lib/synchroniser.sv))
VIDEO_MODEL := $(wildcard tools/model/video*.c) $(VIDEO_TESTS)/scenes.c
VIDEO_MODE_NUMBERS := 0 1 2

.PHONY: test-video $(addprefix test-video-,model rtl soc formal long)
test: test-video
test-fw: test-video-model
test-long: test-video-long
test-video: test-video-model test-video-rtl test-video-soc test-video-formal

# The model, against pictures worked out from the manual.
$(VIDEO_BENCH)/model_test: private PKGS = cmocka
$(VIDEO_BENCH)/model_test: $(call checked_objects,$(VIDEO_TESTS)/model_test.c $(VIDEO_MODEL)) \
    | $(call need,cmocka)
	$(link_checked)
$(call checked_objects,$(VIDEO_TESTS)/model_test.c) \
$(call host_objects,$(VIDEO_TESTS)/rtl_test.c $(VIDEO_TESTS)/rig.c): | $(call need,cmocka)

test-video-model: $(VIDEO_BENCH)/model_test
	@$<

# The RTL, against the model. Mode 1 is built with the smaller video RAM.
video_parameters = MODE=$1 VRAM_BYTES=$(if $(filter 1,$1),16384,32768)

$(VIDEO_BENCH)/mode%/model.o: $(VIDEO_TESTS)/rtl.cpp $(VIDEO_TESTS)/rtl.h $(VIDEO_SOURCES) \
    $(HW)/lib/ram_dual.sv $(VIDEO_TESTS)/video_bench.sv $(MODEL_NEEDS)
	$(call verilate,--top-module video_bench $(addprefix -G,$(call video_parameters,$*)), \
	    -O2 $(addprefix -D,$(call video_parameters,$*)))

$(VIDEO_BENCH)/mode%/rtl_test: private PKGS = cmocka
$(VIDEO_BENCH)/mode%/rtl_test: $(VIDEO_BENCH)/mode%/model.o $(MODEL_RUNTIME) \
    $(call host_objects,$(VIDEO_MODEL) $(addprefix $(VIDEO_TESTS)/,rtl_test.c rig.c) \
        $(addprefix tools/sim/devices/,monitor.c device.c))
	$(link_model)

VIDEO_SCENES_0 := 24
VIDEO_SCENES_1 := 8
VIDEO_SCENES_2 := 8
test-video-rtl: $(VIDEO_MODE_NUMBERS:%=test-video-mode%)
test-video-mode%: $(VIDEO_BENCH)/mode%/rtl_test
	@$< $(VIDEO_SCENES_$*) 1$*

test-video-long: $(VIDEO_MODE_NUMBERS:%=test-video-long-mode%)
test-video-long-mode%: $(VIDEO_BENCH)/mode%/rtl_test
	@for seed in 2$* 3$* 4$* 5$*; do $< 64 $$seed; done

# The whole console against the desktop one, with the real CPU writing video RAM.
CROWD_SOURCES := $(VIDEO_TESTS)/crowd.c $(VIDEO_TESTS)/scenes.c
$(eval $(call players,crowd,$(CROWD_SOURCES)))
$(call host_objects,$(VIDEO_TESTS)/crowd.c): private DEFINES += -Dmain=program_main -Wno-missing-prototypes
$(IMAGES)/crowd.elf: $(call rv_objects,$(CROWD_SOURCES)) $(RV_RUNTIME)
	$(link_rv)

test-video-soc: $(call player,crowd) $(IMAGES)/crowd.elf $(SIM_NEEDS)
	@mkdir -p $(BUILD)/video
	@$< FRAMES=2 HASHES=$(BUILD)/video/crowd-model.txt
	@$(SIMULATE) ELF=$(IMAGES)/crowd.elf FRAMES=2 HASHES=$(BUILD)/video/crowd-rtl.txt
	@[ $$(wc -l <$(BUILD)/video/crowd-rtl.txt) = 2 ]
	@diff $(BUILD)/video/crowd-{model,rtl}.txt
	@echo 'ok  a_line_holds_512_sprites_while_the_real_cpu_writes_video_ram'

video_proof = $(eval $(call proof,video-$1$2,$1_proof,$(VIDEO_SOURCES) \
    $(VIDEO_TESTS)/$1_proof.sv,7,10,$(2:%=-DMODE=%)))$(BUILD)/formal/video-$1$2/passed
test-video-formal: $(call video_proof,swap) $(call video_proof,deadline) \
    $(foreach mode,$(VIDEO_MODE_NUMBERS),$(call video_proof,sync,$(mode)))

BENCH_PARTS += $(BUILD)/bench/video.txt
$(BUILD)/bench/video.txt: $(VIDEO_BENCH)/mode0/rtl_test
	$(call say,BENCH)
	@$< bench >$@
