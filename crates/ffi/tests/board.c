/* Output for check.c where examples/firmware does not provide it. */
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
#include <stdio.h>

void board_print(const char *text) { fputs(text, stdout); }
#endif
