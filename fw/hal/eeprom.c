#include "hal/eeprom.h"

#include "hal/i2c.h"

enum { DEVICE_WRITE = 0xa0, DEVICE_READ = 0xa1 };

void eeprom_read(void *to, unsigned address, size_t bytes) {
    const bool answered = i2c_start(I2C_EEPROM, DEVICE_WRITE) &&
                          i2c_write(I2C_EEPROM, address >> 8) && i2c_write(I2C_EEPROM, address) &&
                          i2c_start(I2C_EEPROM, DEVICE_READ);
    for (uint8_t *byte = to; bytes--; byte++)
        *byte = answered ? i2c_read(I2C_EEPROM, bytes) : UINT8_MAX;
    i2c_stop(I2C_EEPROM);
}
