/* QEMU's MPS2 AN505 board, which starts in the secure state. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x38000000, LENGTH = 16K
}
ENTRY(reset)
INCLUDE sections.ld
