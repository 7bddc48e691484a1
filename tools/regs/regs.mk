# The register descriptions become a C header, an RTL package, shell variables and a manual page.

$(addprefix $(GEN)/regs,.h _pkg.sv .sh .md): tools/regs/regs.awk $(REGS)
	$(call say,REGS)
	@awk -v mhz=$(CLOCK) -v format=$(patsubst .%,%,$(suffix $(@:.h=.c))) -f $< $(REGS) >$@
$(GEN)/regs.h: $(GEN)/rvcade_facts.h
$(GEN)/rvcade_facts.h: fw/rvcade_facts.h.in $(call files,tools/regs/*.awk) $(REGS)
	$(call say,REGS); awk -v format=c -f tools/regs/regs.awk $(REGS) | awk -f tools/regs/fill.awk - $< >$@
