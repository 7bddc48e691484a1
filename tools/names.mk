# The host's programs. Any C file compiles to $(BUILD)/host, and under the sanitizers to $(BUILD)/checked.

host_objects = $(call objects,$(BUILD)/host,$1)
checked_objects = $(call objects,$(BUILD)/checked,$1)
both_objects = $(call host_objects,$1) $(call checked_objects,$1)
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes

COMMON_SOURCES := $(call files,tools/common/*.c)
MODEL_SOURCES := $(call files,tools/model/*.c fw/hal/crc32.c) $(COMMON_SOURCES)
# The whole console, which needs nothing from the host but memcpy and memset.
EMULATOR_SOURCES := $(call files,$(addprefix tools/model/,emulator/*.c video.c video_fast.c video_colour.c audio.c spi.c flash.c eeprom.c))
CART_SOURCES := tools/cart/cartridge.c tools/cart/slot.c
FRONTEND_SOURCES := $(call files,tools/frontend/*.c)
DEVICE_SOURCES := $(call files,tools/sim/devices/*.c)
TUNE_SOURCES := $(call files,tools/assets/sound/tune*.c) $(COMMON_SOURCES)
LIBRARIAN_SOURCES := $(call files,tools/library/*.c tools/load/checked.c tools/cart/cartridge.c) $(COMMON_SOURCES)
LOAD_SOURCES := $(sort $(call files,tools/load/*.c tools/debug/*.c) $(LIBRARIAN_SOURCES))
DENSE_SOURCES := fw/engine/unpack_dense.c fw/hal/cart.c
ASSETS_SOURCES := $(filter-out %/main.c %/preview.c %/draw.c,$(call files,tools/assets/*.c tools/assets/*/*.c)) \
    $(COMMON_SOURCES) fw/engine/kit/letters.c $(DENSE_SOURCES)
PREVIEW_SOURCES := $(ASSETS_SOURCES) tools/assets/draw.c tools/model/video*.c $(addprefix fw/engine/,unpack.c streams/map_view.c streams/unpack_blocks.c)
UNIT_RUNTIME := $(call checked_objects,$(MODEL_SOURCES)) $(BUILD)/checked/rig.a $(BUILD)/checked/librvcade.a

ASSETS := $(BUILD)/host/assets
PREVIEW := $(BUILD)/host/preview
LISTEN := $(BUILD)/host/listen
OVERLAY_PACK := $(BUILD)/host/overlay-pack
CART_PACK := $(BUILD)/host/cart-pack
LOADER := $(BUILD)/host/rvcade-load
LOADER_NEEDS = $(LOADER) $(IMAGES)/flasher.bin
LOADER_OPTIONS = --baud=$(BAUD) --board=$(BOARD) --usb=$(SERIAL_USB) $(TIMEOUT:%=--timeout=%) \
    --flasher=$(IMAGES)/flasher.bin $(if $(filter 1,$(OVERWRITE)),--overwrite) \
    $(if $(value PORT),--port=$(call quote,$(value PORT)))
WEB_NEEDS = $(BUILD)/host/web-pack $(BUILD)/host/console.wasm $(IMAGES)/rom.bin
AUTOPLAY := $(BUILD)/host/autoplay

# A program compiled for the host, optimised or under the sanitizers. $(call players,NAME,SOURCES) adds both.
player = $(BUILD)/host/play/$1
checked_player = $(BUILD)/checked/play/$1
PLAY_SOURCES := $(call files,$(addprefix tools/play/,host/*.c advice.c saving.c)) $(FRONTEND_SOURCES) $(MODEL_SOURCES)
players = $(foreach out,$(BUILD)/host $(BUILD)/checked,$(eval $(out)/play/$1.o: $(call objects,$(out),$2) \
    $(out)/librvcade.a ; $$(call seal,program_main saves_finish)) \
    $(eval $(out)/play/$1: $(out)/play/$1.o $(call objects,$(out),$(PLAY_SOURCES)) ; $$(link)))

# `$(EMULATE) ELF=f` runs the emulator as this BOARD, and takes the options of `make play`.
EMULATOR := $(BUILD)/host/emulator
PLAY_NEEDS = $(EMULATOR) $(IMAGES)/rom.bin
BOARD_FACTS = $(foreach name,VIDEO BAUD COLOUR_BITS DIGITS SAVES FLASH_CHIP FLASH_FLOOR SLOW_FLASH \
    EEPROM CODEC CACHE_BYTES CELLULAR,$(name)=$($(name))) PIXEL_HZ=$(PIXEL_HZ_$(VIDEO))
EMULATE = $(EMULATOR) ROM=$(IMAGES)/rom.bin $(BOARD_FACTS)
# A game gets a window unless it is told when to stop; any other program gets one only by SHOW=1.
run_options = $(PROGRAM_ELF:%=ELF=%) $(WITH_SHIPPED) SHOW=$(if $(value SRC)$(value ELF)$(FRAMES)$(CYCLES),0,1) $(call options,$1)

# `$(SIMULATE) ELF=f` runs the RTL for this BOARD, VIDEO and SAVES, and takes the options of `make sim`.
SIM_DIR = $(BUILD)/sim/$(BOARD_VARIANT)$(HW_VARIANT)$(if $(filter 1,$(JUNK)),-junk)$(if $(value WAVE),-wave)
SIM_NEEDS = $(SIM_DIR)/simulator $(IMAGES)/rom.bin $(if $(RAM_CHIP),$(IMAGES)/check.bin)
SIMULATE = $(SIM_DIR)/simulator ROM=$(IMAGES)/rom.bin $(if $(RAM_CHIP),CHECK=$(IMAGES)/check.bin) $(BOARD_FACTS)
