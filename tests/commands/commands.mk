# What all commands have in common: their settings, what they delete, and what they install.

test: test-commands
test-commands: $(addprefix test-command-,settings deleting setup order)
test-long: test-command-programs
test-command-%: | $(call need,cc riscv) ; @tests/commands/$*.sh

# In bare Debian roots, which need the network and either root or user namespaces.
test-long: test-first-commands
test-first-commands: | $(call need,roots) ; @tests/commands/first.sh $(BUILD)/tests/roots
