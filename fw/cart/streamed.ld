/* A program whose CART_DATA stays in the cartridge. */
#define DATA_STAYS
#include "boot/program.ld"
