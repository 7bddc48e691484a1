# The contracts beside the logic, in the whole console, with nothing assumed of its pins.
test: test-contracts-proof
test-contracts-proof: $(call proof,contracts,soc,$(RTL),4,1,-DASSERTIONS)
