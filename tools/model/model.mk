# The C model of the hardware, which the firmware runs on when it is built for the host.

MODEL_SOURCES := $(sort $(wildcard tools/model/*.c)) $(addprefix tools/common/,bytes.c fail.c file.c)

# The whole console, which needs nothing from the host but memcpy and memset.
EMULATOR_SOURCES := $(sort $(wildcard tools/model/emulator/*.c)) \
    $(addprefix tools/model/,video.c video_fast.c audio.c flash.c eeprom.c)
