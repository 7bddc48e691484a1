# The portable RTL, packages first. HW=FOLDER uses another copy, whose simulators are built apart.

HW := hw
HW_VARIANT := $(subst /,-,$(patsubst %,-%,$(filter-out hw,$(HW))))
RTL_PACKAGES := $(GEN)/regs_pkg.sv $(call files,$(HW)/*_pkg.sv $(HW)/*/*_pkg.sv)
RTL := $(RTL_PACKAGES) $(filter-out $(RTL_PACKAGES),$(sort $(wildcard $(HW)/*.sv $(HW)/*/*.sv)))
REGS := hw/memory.regs $(call files,hw/*/*.regs)
