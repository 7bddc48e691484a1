# make web: the emulator and the loader's protocol as WebAssembly, packed with a program in one page.

WASM_CC := clang --target=wasm32-wasi -O2 -mbulk-memory -msign-ext
$(BUILD)/host/wasm/%.o: %.c | $(call need,wasm) $(GEN)/regs.h
	$(call say,WASM-CC,$<); $(WASM_CC) -std=gnu11 $(WARNINGS) -MMD -MP -Ifw -Itools -Itools/web/wasm -I$(GEN) -c $< -o $@
$(BUILD)/host/console.wasm: $(call objects,$(BUILD)/host/wasm,tools/web/wasm/*.c fw/hal/crc32.c $(EMULATOR_SOURCES) $(CART_SOURCES) \
    $(addprefix tools/,model/save_memory.c model/save_merge.c model/save_records.c \
    load/checked.c load/image.c load/upload.c common/bytes.c common/fail.c))
	$(call say,LINK); $(WASM_CC) -mexec-model=reactor -s -Wl,-z,stack-size=262144 $^ -o $@
$(BUILD)/host/web-pack: $(call host_objects,$(COMMON_SOURCES) $(CART_SOURCES) $(addprefix tools/,web/pack.c run/board.c \
    model/flash.c frontend/options.c frontend/screen.c)) ; $(link)
# The browser keeps the saves under ID, or for CART under the cartridge's own.
web: $(WEB_NEEDS) $(PROGRAM_CART)
	@$< $(filter-out $(EMULATOR),$(EMULATE)) WASM=$(word 2,$^) CART=$(CART_FILE) PAGE=$(BUILD)/$(OUTPUT_NAME).html \
	    $(call options,web) $(if $(value CART),,ID=$(or $(SRC_NAME),$(if $(filter my,$(PROGRAM)),$(call quote,$(GAME_ID)),$(PROGRAM))))
