# The core's bench: its Verilator models, the C that drives them, and the recipe for their programs.

CPU := tests/hw/cpu
CPU_OUT := $(BUILD)/cpu
CPU_RTL = $(filter-out %/video_pkg.sv,$(call rtl_of,cpu/% core.sv lib/ram_dual.sv lib/ram_small.sv))
CPU_MODEL = $(MODELS)/cpu/128k
CPU_VENDOR := $(CPU_OUT)/packages/ibex/vendor
CPU_RUNTIME := $(CPU)/programs/start.S $(CPU)/programs/console.c
CPU_NEEDS := $(wildcard $(CPU)/programs/*.h) $(CPU)/encode.h $(CPU)/programs/program.ld $(GEN)/regs.h \
    | $(call need,riscv) $(CPU_OUT)/packages/ibex

# $(call cpu_model,FOLDER,SOURCES,FLAGS) verilates bench.sv. FOLDER/NAME is then NAME.c on that model.
define cpu_model
$1/model.o: $(CPU)/shell.cpp $(CPU)/dut.h $2 $(CPU)/bench.sv $(MODEL_NEEDS)
	$$(call verilate,--top-module bench --timescale 1ns/1ps $3)
$1/compare $1/test_streams: private LIBRARIES += unicorn
$1/compare $1/test_streams: $(call host_objects,$(addprefix $(CPU)/,reference.c lockstep.c stream.c))
$1/run $1/compare $1/test_streams: $1/%: $(call host_objects,$(CPU)/%.c $(CPU)/harness.c) $1/model.o \
    $(MODEL_RUNTIME) | $(CPU_OUT)/rom.bin ; $$(link)
endef

# $(call cpu_image,FLAGS AND SOURCES[,ORIGIN]) builds the flat image $@.
cpu_image = @mkdir -p $(@D); $(RV)gcc $(RV_ARCH) -nostartfiles -T$(CPU)/programs/program.ld \
    -Wl,--no-warn-rwx-segments,--defsym=origin=$(or $2,$$(awk '$$2 == "RAM_BOOT_BYTES" { print $$3 }' $(GEN)/regs.h)) \
    -I$(CPU)/programs -Ifw -I$(GEN) -DVRAM_BYTES=32768 $1 -o $(@:.bin=.elf); $(RV)objcopy -O binary $(@:.bin=.elf) $@
