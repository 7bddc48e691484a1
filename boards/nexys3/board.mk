# Digilent Nexys 3: a Spartan-6 LX16, with program RAM in its Cellular RAM.

FLOW := ise
PART := xc6slx16-csg324-2
CHIP_HAS := LUT=9112 FF=18224 RAMB16=32 DSP=32
BOARD_RTL := $(wildcard boards/xilinx/*.sv) boards/nexys3/shared_flash.sv
CACHE_BYTES := 4096
CELLULAR := 1
ADEPT_NAME := Nexys3
PIXEL_HZ_640x480 := 25185185
COLOUR_BITS := 8
DIGITS := 4
FLASH_CHIP := NP5Q128A
FLASH_FLOOR := 0x400000
