$(LISTEN): $(call host_objects,tools/listen/main.c $(ASSETS_SOURCES) tools/model/audio.c \
    $(addprefix tools/frontend/,options.c output.c speaker.c wav.c)) $(BUILD)/host/librvcade.a ; $(link)
listen: $(LISTEN) ; @$< $(call options,listen)
