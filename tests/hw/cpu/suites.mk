# What the core's bench runs. test-cpu is everything that simulates the core alone, quickest first.

test: test-cpu test-cpu-proof
test-cpu: $(addprefix test-cpu-,isa directed streams arch csmith)
test-long: test-cpu-streams-long test-cpu-csmith-long
test-cpu-proof: $(call proof,core,core_proof,$(filter-out %/ram_small.sv,$(CPU_RTL)) \
    $(wildcard $(CPU)/proof/*.sv),3,14,-DRISCV_FORMAL)

# The core as the Basys 3 has it, and with the 4 MiB that riscv-arch-test's longest jumps need.
CPU_BIG_MODEL := $(MODELS)/cpu/4m
$(eval $(call cpu_model,$(CPU_MODEL),$(CPU_RTL),-DRISCV_FORMAL))
$(eval $(call cpu_model,$(CPU_BIG_MODEL),$(CPU_RTL),-DRISCV_FORMAL -GRAM_BYTES=4194304))
$(call host_objects,$(CPU)/reference.c $(CPU)/test_streams.c): | $(call need,unicorn)
$(call host_objects,$(CPU)/harness.c) tidy/$(CPU)/harness.c: private DEFINES += -DBENCH_ROM='"$(CPU_OUT)/rom.bin"'
$(CPU_OUT)/rom.bin: $(CPU)/programs/rom.S $(CPU_NEEDS) ; $(call cpu_image,-nostdlib $<,0)

# Outside programs and cores are used where pip puts them. The link gives make a fixed path.
$(addprefix $(CPU_OUT)/packages/,ibex picorv32 vexriscv): $(CPU_OUT)/packages/%: | $(call pip,pythondata-cpu-%)
	@mkdir -p $(@D) && ln -sfn "$$($(VENV)/bin/python -c 'import pythondata_cpu_$* as p; print(p.data_location)')" $@

# riscv-tests. Left out: rv32mi/breakpoint, which needs the debug triggers (Sdtrig).
RV32I := add addi and andi auipc beq bge bgeu blt bltu bne jal jalr lui or ori sll slli slt slti sltiu \
    sltu sra srai srl srli sub xor xori
RV32I_MEMORY := lb lbu lh lhu lw sb sh sw
RV32M := div divu mul mulh mulhsu mulhu rem remu
RV32MI := csr illegal lh-misaligned lw-misaligned ma_addr ma_fetch mcsr sbreak scall sh-misaligned \
    shamt sw-misaligned zicntr
RISCV_TESTS := $(addprefix rv32ui/,$(RV32I) $(RV32I_MEMORY) fence_i simple) $(RV32M:%=rv32um/%) \
    $(RV32MI:%=rv32mi/%)

# They use two CSR names that later assemblers have dropped.
$(CPU_OUT)/isa/%.bin: $(CPU_NEEDS)
	$(call cpu_image,-nostdlib -mno-relax -I$(CPU_VENDOR)/riscv-test-env \
	    -Dsptbr=satp -Dmbadaddr=mtval \
	    -I$(CPU_VENDOR)/riscv-tests/isa/macros/scalar $(CPU_VENDOR)/riscv-tests/isa/$*.S)

test-cpu-isa: $(CPU_MODEL)/run $(RISCV_TESTS:%=$(CPU_OUT)/isa/%.bin) ; @$^

# riscv-arch-test: all of I, M and Zifencei.
ARCH_SUITE := $(CPU_VENDOR)/riscv-arch-tests/riscv-test-suite
ARCH_TESTS := $(patsubst %,I/src/%-01,$(RV32I) $(RV32I_MEMORY:%=%-align) fence misalign1-jalr) \
    $(RV32M:%=M/src/%-01) Zifencei/src/Fencei

$(CPU_OUT)/arch/%.bin: $(CPU_NEEDS)
	$(call cpu_image,-nostdlib -mno-relax -w -DTEST_CASE_1=True -I$(ARCH_SUITE)/env \
	    $(ARCH_SUITE)/rv32i_m/$*.S)

test-cpu-arch: $(CPU_BIG_MODEL)/compare $(ARCH_TESTS:%=$(CPU_OUT)/arch/%.bin)
	@$< $(words $(ARCH_TESTS)) $(filter %.bin,$^)

# Our own programs, for what those leave open.
CPU_DIRECTED := $(patsubst $(CPU)/programs/%.c,$(CPU_OUT)/%.bin,$(wildcard $(CPU)/programs/test_*.c))

$(CPU_DIRECTED): $(CPU_OUT)/%.bin: $(CPU)/programs/%.c $(CPU)/programs/check.c $(CPU_RUNTIME) $(CPU_NEEDS)
	$(call cpu_image,-O2 $(WARNINGS) $(filter %.c %.S,$^))

test-cpu-directed: $(CPU_MODEL)/run $(CPU_DIRECTED) ; @$^

test-cpu-streams: $(CPU_MODEL)/test_streams ; @$< 2000000 1

test-cpu-streams-long: $(CPU_MODEL)/test_streams ; @$< 100000000 5

# Csmith, which leaves a file in its working directory. A pointer to a packed member may be misaligned.
$(CPU_OUT)/csmith/%.c: | $(call need,csmith)
	@mkdir -p $@.d && cd $@.d && csmith --seed $* --no-argc --no-packed-struct --max-funcs 5 >../$(@F)
	@rm -r $@.d

CSMITH_LEVELS := O0 Os O2
define csmith_level
$(CPU_OUT)/csmith/%-$1.bin: $(CPU_OUT)/csmith/%.c $(CPU_RUNTIME) $(CPU_NEEDS)
	$$(call cpu_image,-$1 -w -DPICOLIBC_INTEGER_PRINTF_SCANF -I/usr/include/csmith $$< $(CPU_RUNTIME))
endef
$(foreach level,$(CSMITH_LEVELS),$(eval $(call csmith_level,$(level))))
csmith_images = $(foreach seed,$(shell seq $1),$(CSMITH_LEVELS:%=$(CPU_OUT)/csmith/$(seed)-%.bin))

# The number is how many must end: 4 and 200 programs, at each level.
test-cpu-csmith: $(CPU_BIG_MODEL)/compare $(call csmith_images,6)
	@$< 12 $(filter %.bin,$^) >$(MODELS)/cpu/checksums.txt

test-cpu-csmith-long: $(CPU_BIG_MODEL)/compare $(call csmith_images,240)
	@$< 600 $(filter %.bin,$^) >$(MODELS)/cpu/checksums-long.txt
