# make cart. Any program's NAME.rvc is made beside its NAME.elf.

$(CART_PACK): $(call host_objects,$(COMMON_SOURCES) $(DENSE_SOURCES) $(addprefix tools/,cart/main.c cart/cartridge.c run/image.c \
    run/elf.c frontend/options.c)) ; $(link)

# A program with no Game of its own is called after its folder or its first file.
label_of = $(if $(filter my,$1),NAME=$(notdir $(GAME_PROJECT)) ID=$(call quote,$(GAME_ID)),NAME=$(if \
    $(filter src/%,$1),"$$(basename -s .c -- $(call quote,$(value SRC)))",$(notdir $1)))
$(IMAGES)/%.rvc: $(IMAGES)/%.elf $(CART_PACK) ; @$(CART_PACK) ELF=$< CART=$@ $(call label_of,$*)

cart: $(PROGRAM_CART)
	@cp $< $(BUILD)/$(OUTPUT_NAME).rvc
	@printf '  %-9s %s, %d KiB\n' CARTRIDGE $(BUILD)/$(OUTPUT_NAME).rvc $$((($$(wc -c <$<) + 1023) / 1024)) >&2
