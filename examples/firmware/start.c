/* Start-up code for Cortex-M and RV32. Output and the exit status go to the debugger or emulator
 * by semihosting: on a board without one, replace board_print and board_exit. */
#include <stdint.h>

extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[];
int main(void);

static void semihost(uint32_t operation, const void *argument) {
#ifdef __riscv
    register uint32_t a0 __asm__("a0") = operation;
    register const void *a1 __asm__("a1") = argument;
    __asm__ volatile(".balign 16\n.option push\n.option norvc\n"
                     "slli zero, zero, 31\nebreak\nsrai zero, zero, 7\n.option pop"
                     : "+r"(a0) : "r"(a1) : "memory");
#else
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
#endif
}

void board_print(const char *text) { semihost(0x04, text); }

static void board_exit(uint32_t status) {
    const uint32_t reason[] = {0x20026, status};
    for (;;) semihost(0x20, reason);
}

void reset(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xe000ed88 |= 0xf << 20; /* Turns the FPU on. */
    __asm__ volatile("dsb\nisb");
#elif defined(__riscv_flen)
    __asm__ volatile("csrs mstatus, %0" : : "r"(1 << 13)); /* The same. */
#endif
    const uint32_t *image = data_image;
    for (uint32_t *word = data_start; word < bss_end; word++) *word = word < data_end ? *image++ : 0;
    board_exit(main());
}

#ifdef __riscv
__asm__(".pushsection .start, \"ax\"\n.globl start\nstart: la sp, stack_top\nj reset\n.popsection");
#else
static void trap(void) { board_exit(99); }

__attribute__((section(".start"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*nmi)(void), (*hard_trap)(void);
} vectors = {stack_top, reset, trap, trap};
#endif
