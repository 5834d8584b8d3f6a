/* Runs main with unaligned accesses trapped, on a Cortex-M or on a bare 64-bit Arm. A trap ends
 * the emulator with status 99. */
#include <stdint.h>

#ifdef __aarch64__
__asm__(".globl _start, board_print\n"
        "_start: ldr x0, =0x40800000\n mov sp, x0\n"
        "  adr x0, vectors\n msr vbar_el1, x0\n"
        "  mrs x0, sctlr_el1\n orr x0, x0, #2\n msr sctlr_el1, x0\n isb\n" /* SCTLR.A */
        "  bl main\n"
        "leave: ldr x1, =0x20026\n stp x1, x0, [sp, #-16]!\n mov x1, sp\n mov x0, #0x18\n hlt 0xf000\n"
        "board_print: mov x1, x0\n mov x0, #4\n hlt 0xf000\n ret\n"
        ".balign 2048\nvectors: .skip 0x200\n mov x0, #99\n b leave\n");
#else
/* Link with --wrap=main. */
int __real_main(void);

int __wrap_main(void) {
    *(volatile uint32_t *)0xe000ed14 |= 1 << 3; /* CCR.UNALIGN_TRP */
    __asm__ volatile("dsb\nisb");
    return __real_main();
}
#endif
