# Digilent Basys 3: an Artix-7 35T.

FLOW := xc7
PART := xc7a35tcpg236-1
CHIP_HAS := LUT=20800 FF=41600 RAMB36=50 DSP=90
CLOCKS := 50 75
BOARD_RTL := $(wildcard boards/xilinx/*.sv)
LOADER_FLAGS := -b basys3
SERIAL_USB := 0403:6010:Digilent
DIGITS := 4
FLASH_CHIP := MX25L3273F
FLASH_FLOOR := 0x220000
