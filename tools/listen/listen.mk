$(LISTEN): $(call host_objects,tools/listen/main.c $(TUNE_SOURCES) fw/engine/sound.c tools/model/audio.c \
    $(addprefix tools/frontend/,options.c output.c speaker.c wav.c)) ; $(link)
listen: $(LISTEN) ; @$< $(call options,listen)
