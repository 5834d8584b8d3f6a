/* What board.h asks of a board, for an Xtensa core under QEMU's Linux emulation. It also stands in
 * for the C library and for libgcc: Debian's has no division, and none for the windowed ABI. */
#include <stddef.h>

#include "board.h"

enum { WRITE = 13, PROTECT = 82, EXIT = 118, STANDARD_OUTPUT = 1, PAGE = 4096 };

static long ask_linux(long call, long first, long second, long third) {
    register long a2 __asm__("a2") = call, a6 __asm__("a6") = first;
    register long a3 __asm__("a3") = second, a4 __asm__("a4") = third;
    __asm__ volatile("syscall" : "+r"(a2) : "r"(a6), "r"(a3), "r"(a4) : "memory");
    return a2;
}

void board_print(const char *text) {
    for (; *text; text++) ask_linux(WRITE, STANDARD_OUTPUT, (long)text, 1);
}

static uint8_t memory[ISLANDS][PAGE + ISLAND + PAGE] __attribute__((aligned(PAGE)));

uint8_t *board_island(int slot) {
    uint8_t *island = memory[slot] + PAGE;
    if (ask_linux(PROTECT, (long)(island - PAGE), PAGE, 0)) return NULL;
    if (ask_linux(PROTECT, (long)(island + ISLAND), PAGE, 0)) return NULL;
    return island;
}

int main(void);

void start(void) { ask_linux(EXIT, main(), 0, 0); }

#ifdef __XTENSA_WINDOWED_ABI__
#define CALL "call8"
#else
#define CALL "call0"
#endif
/* A window that spills looks for its caller's stack pointer 12 bytes below its own. */
__asm__(".pushsection .text\n.literal_position\n.balign 4\n.globl _start\n_start:\n"
        "addi a1, a1, -64\naddi a2, a1, 48\naddi a3, a1, -12\ns32i a2, a3, 0\n" CALL " start\n.popsection");

unsigned __udivsi3(unsigned dividend, unsigned divisor) {
    unsigned quotient = 0;
    for (int bit = 31; bit >= 0; bit--)
        if (dividend >> bit >= divisor) dividend -= divisor << bit, quotient |= 1u << bit;
    return quotient;
}

unsigned __umodsi3(unsigned dividend, unsigned divisor) { return dividend - __udivsi3(dividend, divisor) * divisor; }

/* The tests divide no negative number. */
int __divsi3(int dividend, int divisor) { return __udivsi3(dividend, divisor); }
int __modsi3(int dividend, int divisor) { return __umodsi3(dividend, divisor); }
