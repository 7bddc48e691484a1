# The sound RTL against its model, and its outputs at the pins.

$(MODELS)/audio/model.o: tests/hw/audio/bench.cpp tests/hw/audio/bench.h \
    $(call rtl_of,audio/% lib/ram_simple.sv) tests/hw/audio/bench.sv $(MODEL_NEEDS)
	$(call verilate,--top-module bench)
$(MODELS)/audio/generator_test: $(call host_objects,tools/model/audio.c)
$(MODELS)/audio/outputs_test: $(call host_objects,fw/hal/codec.c fw/hal/i2c.c fw/hal/pins.c \
    $(addprefix tools/sim/devices/,device.c jack.c wm8731.c))
$(MODELS)/audio/%_test: $(BUILD)/host/tests/hw/audio/%_test.o $(MODELS)/audio/model.o $(MODEL_RUNTIME) ; $(link)

test: test-audio
test-audio: test-audio-generator test-audio-outputs
test-audio-%: $(MODELS)/audio/%_test ; @$<
