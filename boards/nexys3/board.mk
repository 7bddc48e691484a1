# Digilent Nexys 3: a Spartan-6 LX16, whose 64 KiB of block RAM hold one program at a time.

FLOW := ise
PART := xc6slx16-csg324-2
CHIP_HAS := LUT=9112 FF=18224 RAMB16=32 DSP=32
BOARD_RTL := $(wildcard boards/xilinx/*.sv)
RAM_BYTES := 32768
VRAM_BYTES := 16384
BOARD_OPTIMISE := -flto -fno-move-loop-invariants # saves about a KiB of a game
# It has no room for drivers that it does not need, but a cartridge must play on any board.
BOARD_DEFINES += $(if $(filter cart,$(MAKECMDGOALS)),,-DLEFT_OUT=FACTS_HAS_EEPROM+FACTS_HAS_CODEC)
DEFAULT_PROGRAM := invaders
ADEPT_NAME := Nexys3
PIXEL_HZ_640x480 := 25185185
COLOUR_BITS := 8
DIGITS := 4
FLASH_CHIP := NP5Q128A
FLASH_FLOOR := 0x400000
