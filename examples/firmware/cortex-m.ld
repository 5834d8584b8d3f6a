/* The BBC micro:bit. QEMU's MPS2 boards have more, at the same addresses. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}
ENTRY(reset)
INCLUDE sections.ld
