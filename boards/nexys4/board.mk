# Digilent Nexys 4, the one without DDR: the Nexys A7's 100T, with other pins.

FLOW := xc7
PART := xc7a100tcsg324-1
CHIP_HAS := LUT=63400 FF=126800 RAMB36=135 DSP=240
CLOCKS := 50 75
BOARD_RTL := $(wildcard boards/xilinx/*.sv)
LOADER_FLAGS := -b nexys_a7_100
SERIAL_USB := 0403:6010:Digilent
DIGITS := 8
FLASH_CHIP := S25FL128S
FLASH_FLOOR := 0x400000
