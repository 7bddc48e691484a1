// Starts a program: one from the UART if the host has knocked, one from the flash if the last
// program has asked for it, or else the one in RAM; and failing those, the flash's launcher.
// Nothing here times out: the host begins every attempt with a knock, which resets the CPU.
//
// In C this is 450 bytes too large for the ROM. Each level of calls has its own link register.
#include "boot/protocol.h"

#define CRC32_TAPS 0xedb88320
#define CRC32_RESIDUE 0xdebb20e3 // what is left after any data and then its own CRC
#define FLASH_READ 0x03000000
#define FLASH_READ_STATUS 0x05000000
#define FLASH_BUSY 0x01
#define FLASH_MISSING 0xff

// Where the fields of an ImageHeader are.
#define JUMP 0
#define MAGIC 4
#define BASE 16
#define BYTES 20
#define HEADER_BYTES 24

#define io s0
#define REG(name) name - REG_BASE(io)
#define old s1     // the image that is already in RAM
#define key s2     // the host XORs every byte with it, so that no image holds a knock; -1 for the flash
#define crc s3
#define program s4 // where a whole program has been put, or 0
#define why s5     // SYSTEM_BOOT

    .text
    .globl loader_boot
loader_boot:
    li io, REG_BASE
    li old, IMAGE_BASE
    li program, 0
    lw why, REG(SYSTEM_BOOT)
    sw zero, REG(SYSTEM_BOOT)
    beqz why, choose

    // Neither a knock nor a restart resets the video, so leave that much as a reset would.
    jal screen_off
    andi t0, why, SYSTEM_BOOT_KNOCKED
    bnez t0, knocked
    andi t0, why, SYSTEM_BOOT_LOAD
    beqz t0, settle
    srli a2, why, SYSTEM_BOOT_BLOCK_LSB
    slli a2, a2, 16
    jal read_program
    j settle

knocked: // send a Greeting
    li key, 0
    li a0, -1
    jal t6, send_word
    li a0, IMAGE_MAGIC
    jal t6, send_word
    addi a2, io, FACTS_VERSION - REG_BASE
    addi a3, io, FACTS_HAS - REG_BASE
1:  lw a0, 0(a2)
    jal t6, send_word
    addi a2, a2, 4
    bleu a2, a3, 1b

    jal t5, get_byte
    mv key, a0
    jal take_program
    li a0, REPLY_OK
    bnez program, 2f
    li a0, REPLY_CHECKSUM
2:  jal t5, send_byte

settle:
    lw t0, REG(VIDEO_STATUS)
    andi t0, t0, VIDEO_STATUS_PENDING
    bnez t0, settle
    li t0, VIDEO_COMMAND_HIDE | VIDEO_COMMAND_ACK
    sw t0, REG(VIDEO_COMMAND)
    bnez program, start

choose:
    lw t0, JUMP(old)
    beqz t0, 3f
    lw t0, MAGIC(old)
    addi t0, t0, 1 // IMAGE_MAGIC_KEPT
    beqz t0, 3f
    jalr old
    j no_program
3:  lw a2, REG(FACTS_FLASH_FLOOR)
    jal read_program
    beqz program, 4f
start:
    jalr program
4:  j no_program

// Takes the program of the flash's block at a2, which is stored as the UART would bring it.
read_program:
    li a1, FLASH_READ_STATUS // a reset may have come during an erase
    jal t6, command
    andi t0, a0, FLASH_BUSY
    addi a0, a0, -FLASH_MISSING
    beqz t0, 1f
    bnez a0, read_program
1:  li a1, FLASH_READ + STORED_PROGRAM_OFFSET
    add a1, a1, a2
    jal t6, command
    sw zero, REG(SPI_DATA)
    li key, -1

// Sets `program` if both checksums match. The old image survives unless the new one reaches it,
// and its first word is 0 for as long as only a part of either is there.
take_program:
    addi a2, sp, -HEADER_BYTES
    mv a3, a2
    li crc, -1
1:  jal t6, get_word
    sw a1, 0(a3)
    addi a3, a3, 4
    bltu a3, sp, 1b
    jal t6, get_word
    li a7, CRC32_RESIDUE
    bne crc, a7, 6f
    li a0, REPLY_OK
    jal t5, send_byte

    lw a4, BASE(a2)
    lw a5, BYTES(a2)
    lw t0, BYTES(old)
    sub t1, a4, old
    bgtu t1, t0, 2f
    sw zero, JUMP(old)
2:  li crc, -1
    li a3, 4
3:  add t0, a2, a3
    bgeu t0, sp, 7f
    lw a1, 0(t0) // the header has come already
4:  add t0, a4, a3
    sw a1, 0(t0)
    andi t0, a3, LOADER_BLOCK_BYTES - 1
    bnez t0, 5f
    li a0, REPLY_PROGRESS
    jal t5, send_byte
5:  addi a3, a3, 4
    bltu a3, a5, 3b
    jal t6, get_word
    bne crc, a7, 6f
    lw t0, JUMP(a2)
    sw t0, JUMP(a4)
    fence.i
    mv program, a4
6:  sw zero, REG(SPI_SELECT)
    ret
7:  jal t6, get_word
    j 4b

// Begins a command with the four bytes of a1, and leaves the answer to the last in a0. The byte
// before them is the pause between commands, and has the clocks that an Artix-7 loses as it starts.
command:
    sw zero, REG(SPI_SELECT)
    jal t5, exchange
    li t0, SPI_SELECT_ON
    sw t0, REG(SPI_SELECT)
    li t2, 24
1:  srl a0, a1, t2
    jal t5, exchange
    addi t2, t2, -8
    bgez t2, 1b
    jr t6

// Puts the next word in a1, and adds it to the checksum.
get_word:
    li t1, CRC32_TAPS
    li t2, 4
1:  jal t5, get_byte
    xor crc, crc, a0
    srli a1, a1, 8
    slli a0, a0, 24
    or a1, a1, a0
    li a0, 8
2:  andi t0, crc, 1
    neg t0, t0
    and t0, t0, t1
    srli crc, crc, 1
    xor crc, crc, t0
    addi a0, a0, -1
    bnez a0, 2b
    addi t2, t2, -1
    bnez t2, 1b
    jr t6

send_word:
    li t2, 4
1:  jal t5, send_byte
    srli a0, a0, 8
    addi t2, t2, -1
    bnez t2, 1b
    jr t6

// Each of these takes or gives the low byte of a0.
get_byte:
    bltz key, next_from_flash
    lw t0, REG(UART_STATUS)
    andi t0, t0, UART_STATUS_RECEIVED
    beqz t0, get_byte
    lw a0, REG(UART_DATA)
    xor a0, a0, key
    jr t5

next_from_flash: // and the one after it is on its way during the checksum
    lw a0, REG(SPI_NEXT)
    bltz a0, next_from_flash
    jr t5

exchange:
    sw a0, REG(SPI_DATA)
1:  lw a0, REG(SPI_DATA)
    bltz a0, 1b // BUSY
    jr t5

send_byte:
    bltz key, 1f // only the host wants replies
    lw t0, REG(UART_STATUS)
    andi t0, t0, UART_STATUS_READY
    beqz t0, send_byte
    sw a0, REG(UART_DATA)
1:  jr t5
