/* QEMU's virt board, which starts at the beginning of its memory. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x80040000, LENGTH = 16K
}
ENTRY(start)
INCLUDE sections.ld
