# The register descriptions (hw/**/*.regs) become a C header, an RTL package, shell variables
# and a manual page.

REGS := hw/memory.regs $(sort $(wildcard hw/*/*.regs))
regs_as = awk -v format=$1 -f tools/regs/regs.awk $(REGS)

$(GEN)/regs.h $(GEN)/regs_pkg.sv $(GEN)/regs.sh: tools/regs/regs.awk $(REGS)
	$(call say,REGS)
	@$(call regs_as,$(patsubst .%,%,$(suffix $(@:.h=.c)))) >$@

.PHONY: format-registers lint-registers
format: format-registers
format-registers: $(GEN)/regs.h
	@$(call regs_as,md) >docs/registers.md

lint: lint-registers
lint-registers:
	@$(call regs_as,md) | cmp -s - docs/registers.md || \
	    { echo 'docs/registers.md is out of date: run make format' >&2; exit 1; }
