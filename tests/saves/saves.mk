# Saved scores. The drivers are built once for each kind of storage, and run against the chips' pins.

SAVES_OUT := $(BUILD)/checked/tests/saves
SAVES_MODELS := $(call objects,$(SAVES_OUT)/FLASH,$(addprefix tools/model/,spi.c flash.c eeprom.c save_*.c))

define saves_kind
$(SAVES_OUT)/$1/%.o: %.c | $(call need,test) $(GEN)/regs.h
	$$(call say,CC); rm -f $$(@:.o=.gcda)
	@$$(HOST_CC) -DSTORAGE_$1 -O1 $$(SANITIZE) --coverage -c $$< -o $$@
$(SAVES_OUT)/$1/%_test: $(call objects,$(SAVES_OUT)/$1,tests/saves/%_test.c tests/saves/rig.c fw/engine/scores.c \
    $(addprefix fw/hal/,storage_flash.c flash.c eeprom.c i2c.c pins.c)) $(SAVES_MODELS) $(call checked_objects,$(COMMON_SOURCES)) ; $$(link)
endef
$(foreach kind,FLASH EEPROM NONE,$(eval $(call saves_kind,$(kind))))

$(SAVES_OUT)/%.passed: $(SAVES_OUT)/%_test tests/saves/version1.sav
	$(call say,TEST,saves/$*)
	@$< $(@:.passed=.sav) >$(@:.passed=.log) 2>&1 && touch $@ || { cat $(@:.passed=.log) >&2; exit 1; }

# Passes if the tests do, and reach 95% of the lines of each driver and model.
test: test-saves
test-saves: $(patsubst %,$(SAVES_OUT)/%.passed,EEPROM/chips NONE/unfitted \
    $(foreach kind,FLASH EEPROM,$(addprefix $(kind)/,keeping mishap format file)))
	@gcov -n $(SAVES_OUT)/{FLASH/fw/{engine/scores,hal/storage_flash},EEPROM/fw/hal/{eeprom,i2c,pins}}.o $(SAVES_MODELS) | \
	    awk -F"[':%]" '/^File/ { file = $$2 } /^Lines/ && file { \
	        printf "  %7.1f%%  %s\n", $$2, file; seen++; short += $$2 < 95; file = "" } END { exit short || !seen }' >&2

# The same through `make sim`, at each board's pins. One after another, as they share a build.
test-long: test-saves-boards
test-saves-boards: $(VARIANT_NEEDS)
	+@for choice in $(BOARDS:%=BOARD=%) SAVES=0; do out=$(BUILD)/tests/saves/$${choice#*=}; \
	    tests/saves/round_trip.sh $$out.sav $$choice IMAGES=$$out; done
