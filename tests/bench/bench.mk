# `make bench`. A fragment adds a file of `key value` lines to BENCH_PARTS, with a rule that measures
# them. The parts run one at a time, since some of them time the clock. PARTS=name picks some.

bench_chosen = $(if $(PARTS),$(filter $(PARTS:%=$(BUILD)/bench/%.txt),$(BENCH_PARTS)),$(BENCH_PARTS))

bench:
	@rm -f $(bench_chosen)
	+@for part in $(bench_chosen); do $(MAKE) $$part; done
	@shopt -s nullglob; awk -v json=$(BUILD)/bench.json -f tests/bench/report.awk \
	    tests/bench/targets.txt $(BUILD)/bench/*.txt

BENCH_PARTS += $(BUILD)/bench/waits.txt
$(BUILD)/bench/waits.txt: | $(call need,cc riscv verilator test)
	$(call say,BENCH)
	@tests/bench/waits.sh $(BUILD)/bench/tree >$@
