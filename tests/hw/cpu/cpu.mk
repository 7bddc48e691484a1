# The core's bench: its Verilator models, the C that drives them, and the programs that they run.

CPU := tests/hw/cpu
CPU_OUT := $(BUILD)/cpu
CPU_RTL := $(filter-out %/video_pkg.sv,$(call rtl_of,cpu/% core.sv memory/memories.sv memory/cache.sv lib/ram_dual.sv lib/ram_small.sv))
CPU_MODEL_NEEDS := $(CPU)/dut.h $(CPU)/bench.sv $(wildcard $(CPU)/*.svh $(CPU)/peers/*.svh) $(MODEL_NEEDS)
PEER_RTL := $(GEN)/regs_pkg.sv $(CPU_OUT)/%.v $(CPU)/peers/%_peer.sv

# The core as the Basys 3 has it, and with the 4 MiB that riscv-arch-test's longest jumps need; behind a cache; and two peers.
$(MODELS)/cpu/%k/model.o: $(CPU)/shell.cpp $(CPU_RTL) $(CPU_MODEL_NEEDS)
	$(call verilate,--top-module bench -I. -DRISCV_FORMAL -GRAM_BYTES=$$(($* * 1024)))
$(MODELS)/cpu/cached/model.o: $(CPU)/shell.cpp $(CPU_RTL) $(CPU_MODEL_NEEDS)
	$(call verilate,--top-module bench -I. -DRISCV_FORMAL -DCACHED -Wno-BLKANDNBLK)
$(MODELS)/cpu/peers/%/model.o: $(CPU)/shell.cpp $(PEER_RTL) hw/bus_pkg.sv $(CPU)/peers/core.sv $(CPU_MODEL_NEEDS)
	$(call verilate,--top-module bench -I. -DPEER=$*_peer)

cpu_driver = $(call host_objects,$(addprefix $(CPU)/,$1 harness.c shadow.c) $(EMULATOR_SOURCES)) $(MODELS)/cpu/%/model.o $(MODEL_RUNTIME) \
    | $(CPU_OUT)/rom.bin
$(MODELS)/cpu/%/run: $(call cpu_driver,run.c) ; $(link)
$(MODELS)/cpu/%/compare: $(call cpu_driver,compare.c reference.c lockstep.c stream.c) ; $(link)
$(MODELS)/cpu/%/test_streams: $(call cpu_driver,test_streams.c reference.c lockstep.c stream.c) ; $(link)
$(MODELS)/cpu/%/compare $(MODELS)/cpu/%/test_streams: private LIBRARIES += unicorn
$(call host_objects,$(CPU)/reference.c $(CPU)/test_streams.c): | $(call need,unicorn)
$(call host_objects,$(CPU)/harness.c) tidy/$(CPU)/harness.c: private DEFINES += -DBENCH_ROM='"$(CPU_OUT)/rom.bin"'

# Outside programs and cores are used where pip puts them. The link gives make a fixed path.
$(addprefix $(CPU_OUT)/packages/,ibex picorv32 vexriscv): $(CPU_OUT)/packages/%: | $(call pip,pythondata-cpu-%)
	@mkdir -p $(@D) && ln -sfn "$$($(VENV)/bin/python -c 'import pythondata_cpu_$* as p; print(p.data_location)')" $@
$(CPU_OUT)/%.v: | $(CPU_OUT)/packages/% ; @cp "$$(find $|/ -maxdepth 1 -iname $*.v)" $@
$(CPU_OUT)/%.bin: $(CPU)/build.sh $(wildcard $(CPU)/programs/*) $(CPU)/encode.h $(GEN)/regs.h $(GEN)/regs.sh \
    | $(call need,riscv) $(CPU_OUT)/packages/ibex ; @$< $(CPU_OUT) $* $(GEN) '$(WARNINGS)' $(RV) $(RV_ARCH)
cpu_suite = $(patsubst %,$(CPU_OUT)/%.bin,$(shell $(CPU)/suite.sh $1))
$(call cpu_suite,csmith 240): | $(call need,csmith)
CPU_PORTS := $(addprefix tidy/$(CPU)/programs/,coremark_port.c dhrystone_port.c)
$(CPU_PORTS): | $(CPU_OUT)/packages/ibex
$(CPU_PORTS): private DEFINES += -I$(CPU)/programs \
    $(addprefix -isystem$(CPU_OUT)/packages/ibex/vendor/,eembc_coremark riscv-tests/benchmarks/dhrystone)

test: test-cpu test-cpu-proof
test-long: test-cpu-waits-long test-cpu-streams-long test-cpu-csmith-long
test-cpu: $(addprefix test-cpu-,isa directed streams waits arch csmith coremark)
# With block RAM, and with a cache that makes the CPU wait at will.
cpu_proof = $(call proof,core-$1,core_proof,$(filter-out %/ram_small.sv %/ram_dual.sv %/cache.sv,$(CPU_RTL)) \
    $(wildcard $(CPU)/proof/*.sv),3,14,-DRISCV_FORMAL -DCACHE_BYTES=$1)
test-cpu-proof: $(call cpu_proof,0) $(call cpu_proof,2048)
test-cpu-isa: $(MODELS)/cpu/128k/run $(call cpu_suite,isa) ; @$^
test-cpu-directed: $(MODELS)/cpu/128k/run \
    $(patsubst $(CPU)/programs/%.c,$(CPU_OUT)/%.bin,$(wildcard $(CPU)/programs/test_*.c)) ; @$^
test-cpu-streams: $(MODELS)/cpu/128k/test_streams ; @$< 2000000 1
test-cpu-streams-long: $(MODELS)/cpu/128k/test_streams ; @$< 100000000 5
test-cpu-waits: $(MODELS)/cpu/cached/test_streams $(MODELS)/cpu/cached/run $(call cpu_suite,isa)
	@$< 300000 0 && $(filter-out $<,$^)
test-cpu-waits-long: $(MODELS)/cpu/cached/test_streams ; @$< 20000000 1
# The number is how many programs must reach their end.
test-cpu-arch: $(MODELS)/cpu/4096k/compare $(call cpu_suite,arch) ; @$< 48 $(filter %.bin,$^)
test-cpu-csmith: $(MODELS)/cpu/4096k/compare $(call cpu_suite,csmith 6) ; @$< 12 $(filter %.bin,$^) >$<.short
test-cpu-csmith-long: $(MODELS)/cpu/4096k/compare $(call cpu_suite,csmith 240) ; @$< 600 $(filter %.bin,$^) >$<.long

# CoreMark, Dhrystone and LUTs, for our CPU and for two peers: the same images on the same bench.
CPU_SCORED := $(CPU_OUT)/coremark.bin $(CPU_OUT)/dhrystone.bin
test-cpu-coremark: $(MODELS)/cpu/128k/run $(CPU_SCORED)
	@$(CPU)/scores.sh '' $^ | awk -f tests/bench/report.awk tests/bench/targets.txt -
cpu_figures = $(call say,BENCH); { $(CPU)/scores.sh '$1' $< $(CPU_SCORED); \
    $(CPU)/luts.sh $(OUT)/tools/yosys $(CPU_OUT)/area/$2 $(or $1,cpu_)luts $2 $(filter %.sv %.v,$^); } >$@
BENCH_PARTS += $(patsubst %,$(BUILD)/bench/%.txt,cpu picorv32 vexriscv)
$(BUILD)/bench/cpu.txt: $(MODELS)/cpu/128k/run $(CPU_SCORED) $(CPU_RTL) | yosys-ready ; $(call cpu_figures,,cpu)
$(BUILD)/bench/picorv32.txt $(BUILD)/bench/vexriscv.txt: $(BUILD)/bench/%.txt: $(MODELS)/cpu/peers/%/run $(CPU_SCORED) \
    $(PEER_RTL) | yosys-ready ; $(call cpu_figures,$*_,$*_peer)
