# Digilent Nexys A7: an Artix-7 100T (as on the Nexys 4 DDR), or with CHIP=50T the smaller one.

CHIPS := 100T 50T
CHIP ?= 100T
FLOW := xc7
SERIAL_USB := 0403:6010:Digilent
CLOCKS := 50 75
BOARD_RTL := $(wildcard boards/xilinx/*.sv)

ifeq ($(CHIP),50T)
PART := xc7a50tcsg324-1
CHIP_HAS := LUT=32600 FF=65200 RAMB36=75 DSP=120
LOADER_FLAGS := -b nexys_a7_50
else
PART := xc7a100tcsg324-1
CHIP_HAS := LUT=63400 FF=126800 RAMB36=135 DSP=240
LOADER_FLAGS := -b nexys_a7_100
endif
DIGITS := 8
FLASH_CHIP := S25FL128S
FLASH_FLOOR := 0x400000
