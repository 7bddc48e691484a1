# Frames of every length, at the pins of the simulators that the tests of each mode have built, and
# in finer steps on the emulator.

SWEEP := tests/frames/programs/sweep.elf
SWEPT := basys3-640x480 basys3-1280x1024 de2_115-1280x800
test: test-frames
test-frames: test-sweep-basys3-640x480-1500
test-long: $(SWEPT:%=test-sweep-%-250)
$(SWEPT:%=test-sweep-%-250): $(addprefix test-mode-,$(wordlist 2,3,$(SWEPT)))

# The emulator has these boards' timing, but for the flash's.
test-frames: $(foreach mode,640x480 1280x800,test-cached-nexys3-$(mode) test-cached-de2-$(mode))
test-cached-%: $(VARIANT_NEEDS) ; +@$(call variant,cached-$*,BOARD=$(call part,1) VIDEO=$(call part,2)) GAME=launcher CFLAGS=-DNO_CANVAS test-behind-a-cache
test-behind-a-cache: $(IMAGES)/$(SWEEP) $(PLAY_NEEDS)
	@SUBJECT='$(BOARD) $(VIDEO)' tests/frames/sweep.sh 500 $< $(EMULATE)

test-sweeps-at-%: $(VARIANT_NEEDS) ; +@$(MAKE) IMAGES=$(SYSTEM_OUT)/sweep$* CFLAGS=$* $(SYSTEM_OUT)/sweep$*/$(SWEEP)
test-sweep-%: test-sweeps-at--O0 test-sweeps-at--Os test-pins-of-basys3
	+@$(call variant,$(call part,1)$(if $(findstring 640,$*),,-$(call part,2)),BOARD=$(call part,1) \
	    VIDEO=$(call part,2) JUNK=1) GAME=launcher test-step-$(call part,3)
test-step-%:
	@for level in -O0 -Os; do sweep=$(SYSTEM_OUT)/sweep$$level/$(SWEEP); \
	    SUBJECT="$(VIDEO) $$level emulated" tests/frames/sweep.sh $$(($* / 6)) $$sweep $(EMULATE); \
	    SUBJECT="$(VIDEO) $$level" tests/frames/sweep.sh $* $$sweep $(SIMULATE); done
