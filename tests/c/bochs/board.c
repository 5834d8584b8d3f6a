/* What board.h asks of a board, an exit and the C library functions that the archive needs. */
#include <valid_plan.h>

#include "../board.h"

static void send(unsigned short port, const char *text) {
    while (*text) __asm__ volatile("outb %0, %1" : : "a"(*text++), "Nd"(port));
}

void board_print(const char *text) { send(0xe9, text); }

/* boot.S maps these. */
uint8_t *board_island(int slot) { return (uint8_t *)((uintptr_t)ISLAND * (3 + 2 * slot)); }

/* Only AVX-512 code writes to a mask register, and each starts as 0. */
static bool wide_kernel_runs(void) {
    static const uint8_t repeat[81] = {1, 1};
    unsigned masks = 0, mask;
    if (valid_plan(repeat)) return false;
#define ADD(k) __asm__ volatile("kmovw %%" #k ", %0" : "=r"(mask)); masks |= mask
    ADD(k0); ADD(k1); ADD(k2); ADD(k3); ADD(k4); ADD(k5); ADD(k6); ADD(k7);
    return masks;
}

int main(void);

void start(void) {
    if (!wide_kernel_runs()) board_print("\nthe library did not choose AVX-512\n");
    else board_print(main() ? "\nmain failed\n" : "\nmain returned 0\n");
    send(0x8900, "Shutdown");
}

void *memset(void *to, int byte, size_t length) {
    for (size_t i = 0; i < length; i++) ((volatile char *)to)[i] = (char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t length) {
    for (size_t i = 0; i < length; i++) ((volatile char *)to)[i] = ((const char *)from)[i];
    return to;
}
