# The register descriptions become a C header, an RTL package, shell variables and a manual page.

$(addprefix $(GEN)/regs,.h _pkg.sv .sh .md): tools/regs/regs.awk $(REGS)
	$(call say,REGS)
	@awk -v format=$(patsubst .%,%,$(suffix $(@:.h=.c))) -f $^ >$@
