# The contracts beside the logic, in the whole console, with nothing assumed of its pins.

test: test-contracts-proof
test-contracts-proof: $(call proof,contracts,soc,$(RTL),4,1,-DASSERTIONS)
lint: lint-contracts
lint-contracts: $(RTL) | $(call need,verilator) ; @tests/hw/lint_contracts.sh $^
