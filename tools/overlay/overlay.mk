# What packs the launcher's games.

$(OVERLAY_PACK): $(call host_objects,tools/overlay/main.c tools/assets/pack_dense.c $(DENSE_SOURCES) $(COMMON_SOURCES)) ; $(link)
