# make web: the emulator and the loader's protocol as WebAssembly, packed with a program in one page.

WASM_CC := clang --target=wasm32-wasi -O2 -mbulk-memory -msign-ext
$(BUILD)/host/wasm/%.o: %.c | $(call need,wasm) $(GEN)/regs.h
	$(call say,WASM-CC,$<); $(WASM_CC) -std=gnu11 $(WARNINGS) -MMD -MP -Ifw -Itools -Itools/web/wasm -I$(GEN) -c $< -o $@
$(BUILD)/host/console.wasm: $(call objects,$(BUILD)/host/wasm,tools/web/wasm/*.c $(EMULATOR_SOURCES) \
    $(addprefix tools/,model/save_memory.c model/save_merge.c load/image.c load/upload.c common/bytes.c common/fail.c))
	$(call say,LINK); $(WASM_CC) -mexec-model=reactor -s -Wl,-z,stack-size=262144 $^ -o $@
$(BUILD)/host/web-pack: $(call host_objects,$(COMMON_SOURCES) $(addprefix tools/,web/pack.c run/board.c run/image.c \
    frontend/options.c frontend/screen.c)) ; $(link)
PAGE_NAME = $(if $(SRC_NAME),src,$(PROGRAM))
web: $(WEB_NEEDS) $(PROGRAM_ELF)
	@$< $(filter-out $(EMULATOR),$(EMULATE)) WASM=$(word 2,$^) ELF=$(PROGRAM_ELF) PAGE=$(BUILD)/$(PAGE_NAME).html $(call options,web) \
	    $(if $(filter my,$(PAGE_NAME)),NAME=$(notdir $(GAME_PROJECT)) ID=$(call quote,$(GAME_ID)),NAME=$(PAGE_NAME) ID=$(or $(SRC_NAME),$(PROGRAM)))
