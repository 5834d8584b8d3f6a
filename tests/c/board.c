/* What board.h asks of a board, for AVR and for hosts. */
#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

void board_print(const char *text) {
    UCSR0B = 1 << TXEN0;
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *text;
    }
}

/* Sleeping with interrupts off ends the simulation. */
__attribute__((destructor)) static void stop(void) {
    cli();
    sleep_mode();
}
#else
#define _DEFAULT_SOURCE
#include <stdio.h>

void board_print(const char *text) { fputs(text, stdout); }

#ifndef _WIN32
#include <sys/mman.h>

#include "board.h"

uint8_t *board_island(int slot) {
    static uint8_t *islands[ISLANDS];
    if (!islands[slot]) {
        uint8_t *start = mmap(NULL, 3 * ISLAND, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
        if (start == MAP_FAILED || mprotect(start + ISLAND, ISLAND, PROT_READ | PROT_WRITE)) return NULL;
        islands[slot] = start + ISLAND;
    }
    return islands[slot];
}
#endif
#endif
