# Cartridges: the flash driver, the reader, the commands, and games that play from the flash.

CART_TESTS := $(BUILD)/checked/tests/cart
CART_PROGRAMS = $(IMAGES)/tests/cart/programs
$(call checked_objects,tests/cart/*.c): | $(call need,test)
$(CART_TESTS)/flash_test: $(call checked_objects,tests/cart/flash_test.c fw/hal/flash.c tools/model/spi.c tools/model/flash.c) ; $(link)
$(CART_TESTS)/format_test $(CART_TESTS)/fuzz: $(CART_TESTS)/%: \
    $(call checked_objects,tests/cart/%.c tests/cart/specimen.c tools/model/flash.c $(CART_SOURCES) $(COMMON_SOURCES)) ; $(link)

test: test-cart
test-cart: test-cart-flash test-cart-format test-fuzz-cart-20000 test-cart-commands test-cart-large-14
test-long: test-fuzz-cart-2000000 test-cart-large-300 test-cart-project

# A refusal ends a real program, so it frees nothing.
test-cart-flash test-cart-format: test-cart-%: $(CART_TESTS)/%_test ; @ASAN_OPTIONS=detect_leaks=0 $<
test-fuzz-cart-%: $(CART_TESTS)/fuzz ; @ASAN_OPTIONS=detect_leaks=0 $< $*
test-cart-commands: $(IMAGES)/$(FIRST_GAME).rvc $(PLAY_NEEDS) $(BUILD)/compile_commands.json
	+@$(BOTH) tests/cart/commands.sh $(BUILD) $(FIRST_GAME)
test-cart-project: | $(call need,cc riscv wasm) ; @tests/cart/project.sh
test-cart-large-%: $(CART_PROGRAMS)/flipbook.rvc $(BOTH_NEEDS) ; @$(BOTH) tests/cart/large.sh $< $*

# A part of each test-pins-of-BOARD, which names the one cartridge that they all play.
FLASH_MIB_OF := MX25L3273F=4 S25FL128S=16 NP5Q128A=16 W25Q128JV=16 EPCS64=8 EPCS16=2
test-cart-pins: $(BOTH_NEEDS)
	@SUBJECT=$(BOARD) $(BOTH) tests/cart/board.sh $(SHARED_CART) "RAM 131072, video RAM 32768, \
	lending $(LENDING), EEPROM $(EEPROM), codec $(CODEC), floor $(FLASH_FLOOR), $(patsubst $(FLASH_CHIP)=%,%,$(filter $(FLASH_CHIP)=%,$(FLASH_MIB_OF))) MiB"

BENCH_PARTS += $(BUILD)/bench/cart.txt
$(BUILD)/bench/cart.txt: $(CART_PROGRAMS)/rate.rvc $(SIM_NEEDS)
	$(call say,BENCH); $(SIMULATE) CART=$< SHOW=0 >$@
