# CoreMark, Dhrystone and LUTs, for our CPU and for two peers: the same images on the same bench, and
# the Basys 3's synthesis script. A peer's keys begin with its name.

$(CPU_OUT)/coremark.bin: $(CPU)/programs/coremark_port.c $(CPU_RUNTIME) $(CPU_NEEDS)
	$(call cpu_image,-O2 $< $(CPU_RUNTIME) -I$(CPU_VENDOR)/eembc_coremark \
	    $(CPU_VENDOR)/eembc_coremark/core_*.c)

DHRYSTONE := $(CPU_VENDOR)/riscv-tests/benchmarks/dhrystone
$(CPU_OUT)/dhrystone.bin: $(CPU)/programs/dhrystone_port.c $(CPU_RUNTIME) $(CPU_NEEDS)
	$(call cpu_image,-O2 -std=gnu99 -w -Wno-implicit \
	    -Xlinker --wrap=main $< $(CPU_RUNTIME) -I$(DHRYSTONE) \
	    $(DHRYSTONE)/*.c)

CPU_PORTS := $(addprefix tidy/$(CPU)/programs/,coremark_port.c dhrystone_port.c)
$(CPU_PORTS): private DEFINES += -I$(CPU)/programs -isystem $(CPU_VENDOR)/eembc_coremark -isystem $(DHRYSTONE)
$(CPU_PORTS): | $(CPU_OUT)/packages/ibex

CPU_SCORED := $(CPU_OUT)/coremark.bin $(CPU_OUT)/dhrystone.bin

# $(call cpu_scores,RUN,PREFIX) prints both scores. CoreMark must say that its CRCs were right.
cpu_scores = $1 $(CPU_SCORED) | awk -v prefix=$2 ' \
    /^Correct operation validated/ { valid = 1 } \
    $$1 == "stopwatch" { print prefix (scores++ ? "dmips_per_mhz" : "coremark_per_mhz"), $$2 } \
    END { exit !valid }'

# $(call cpu_luts,TOP,SOURCES,KEY) prints the LUTs of a CPU without its memory.
cpu_luts = work=$(CPU_OUT)/area/$1; yosys=$(abspath $(OUT))/tools/yosys; \
    rm -rf $$work; mkdir -p $$work; cp $2 $(FLOWS)/xc7_rams.txt $$work; \
    { echo 'read_verilog -sv -defer $(notdir $2)'; sed 's/-top top/-top $1/' $(FLOWS)/xc7.ys; \
      echo 'rename -top top; write_json netlist.json'; } >$$work/area.ys; \
    (cd $$work && $$yosys -qq -w 'has no driver|Resizing cell' area.ys >&2); \
    awk -v has=LUT=20800 -f $(FLOWS)/usage.awk $$work/netlist.json | awk '$$1 == "LUT" { print "$3", $$2 }'

BENCH_PARTS += $(BUILD)/bench/cpu.txt
$(BUILD)/bench/cpu.txt: $(CPU_MODEL)/run $(CPU_SCORED) boards/flows/xc7.ys | yosys-ready
	$(call say,BENCH)
	@$(call cpu_scores,$<,) >$@
	@$(call cpu_luts,cpu,$(CPU_RTL),cpu_luts) >>$@

# $(call cpu_peer,NAME,FILE IN ITS PACKAGE)
define cpu_peer
$1_RTL := $(GEN)/regs_pkg.sv $(CPU_OUT)/packages/$1/$2 $(CPU)/peers/$1_peer.sv
$(CPU_OUT)/packages/$1/$2: | $(CPU_OUT)/packages/$1 ;
$(call cpu_model,$(MODELS)/peers/$1,$$($1_RTL) hw/bus_pkg.sv $(CPU)/peers/core.sv,-DPEER=$1_peer)

BENCH_PARTS += $(BUILD)/bench/$1.txt
$(BUILD)/bench/$1.txt: $(MODELS)/peers/$1/run $(CPU_SCORED) boards/flows/xc7.ys | yosys-ready
	$$(call say,BENCH)
	@$$(call cpu_scores,$$<,$1_) >$$@
	@$$(call cpu_luts,$1_peer,$$($1_RTL),$1_luts) >>$$@
endef
$(eval $(call cpu_peer,picorv32,picorv32.v))
$(eval $(call cpu_peer,vexriscv,VexRiscv.v))

COREMARK_FLOOR := 2.64
test-cpu: test-cpu-coremark
test-cpu-coremark: $(CPU_MODEL)/run $(CPU_SCORED)
	@$(call cpu_scores,$<,) | awk '{ print } /^coremark/ && $$2 < $(COREMARK_FLOOR) { slow = 1 } END { exit slow }'
