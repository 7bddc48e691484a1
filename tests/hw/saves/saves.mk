# A reset in the middle of a save, at a board's pins. tests/saves tries every byte, on the host.

# Frames that outlast the erase and the writing, and microseconds from one reset to the next.
test-save-reset: $(IMAGES)/tests/hw/saves/programs/interrupted.elf $(SIM_NEEDS)
	@SUBJECT=$(BOARD) tests/hw/saves/reset.sh $(if $(filter 0,$(EEPROM)),10 600,3 700) $(SIMULATE) ELF=$<

test-long: test-save-resets
test-save-resets: $(VARIANT_NEEDS)
	+@for board in basys3 de2_115; do $(call variant,reset-$$board,BOARD=$$board) test-save-reset; done
