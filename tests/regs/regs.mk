.PHONY: test-regs
test: test-regs
test-regs:
	@tests/regs/regs_test.sh
