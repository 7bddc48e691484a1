# make debug. The program is built again with the stub, unoptimised where there is room for that.

UNOPTIMISED := $(if $(if $(SRC_NAME),,$(filter launcher%,$(PROGRAM))),,-O0)
STUBBED_ELF := $(PROGRAM_ELF:$(IMAGES)/%=$(IMAGES)-gdb$(UNOPTIMISED)/%)
debug: $(LOADER_NEEDS) $(if $(value PORT),,$(PLAY_NEEDS)) | $(call need,riscv-gdb)
	+@$(MAKE) -s $(STUBBED_ELF:.elf=.rvc) IMAGES=$(IMAGES)-gdb$(UNOPTIMISED) STUB_FLAGS='-DGDB_STUB $(UNOPTIMISED:%=% -mno-save-restore)'
	@$(IN_PROJECT) $(call quote,$(CURDIR))/tools/debug/debug.sh $(STUBBED_ELF) $(LOADER) $(LOADER_OPTIONS) \
	    $(if $(value PORT),,-- $(EMULATE) $(call run_options,debug) ELF=$(STUBBED_ELF))
# Whatever CFLAGS say, it calls nothing and fits its stack. Without -g, gdb steps over it.
$(IMAGES)/gdb_stub.o: $(call files,fw/debug/* fw/boot/*.h fw/hal/*.h) $(IMAGES)/boot/program.ld
	$(call say,RV-CC); $(filter-out --specs=%,$(RV_CC)) -g0 -DGDB_STUB -Os -ffreestanding -Werror=stack-usage=112 \
	    -r -nostdlib $(filter %.c %.S,$^) -o $@
