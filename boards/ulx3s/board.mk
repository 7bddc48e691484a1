# Radiona ULX3S with an ECP5-85F, PCB v2.0 or later. Its pins are too slow for the larger modes.

FLOW := ecp5
PART := --85k --package CABGA381 --speed 6
CHIP_HAS := LUT=83640 FF=83640 DP16KD=208 DSP=156
BOARD_RTL := $(wildcard boards/ecp5/*.sv)
VIDEO_MODES := 640x480
PIXEL_HZ_640x480 := 25000000
LOADER_FLAGS := -b ulx3s
SERIAL_USB := 0403:6015:ULX3S
DFU_FLAGS := --dfu --vid 0x1d50 --pid 0x614b --altsetting 0
FLASH_CHIP := W25Q128JV
# A bootloader, if there is one, starts the bitstream at 2 MiB.
FLASH_FLOOR := 0x460000
