# A reset in the middle of a save, at a board's pins. tests/saves tries every byte, on the host.

# Frames that outlast the load, and microseconds from one reset to the next.
test-save-reset: $(IMAGES)/tests/hw/saves/programs/interrupted.elf $(SIM_NEEDS)
	@SUBJECT=$(BOARD) tests/hw/saves/reset.sh 3 $(if $(filter 0,$(SLOW_FLASH)),300,1000) $(SIMULATE) ELF=$<

test-long: test-save-resets
test-save-resets: $(VARIANT_NEEDS)
	+@for board in basys3 de2_115; do $(call variant,reset-$$board,BOARD=$$board) test-save-reset; done
