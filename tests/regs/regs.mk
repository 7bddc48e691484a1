test: test-regs
test-regs: ; @tests/regs/regs_test.sh

lint: lint-registers
lint-registers: $(GEN)/regs.md
	@cmp -s $< docs/internals/registers.md || { echo 'docs/internals/registers.md is out of date: run make format' >&2; exit 1; }
format: format-registers
format-registers: $(GEN)/regs.md ; @cp $< docs/internals/registers.md
