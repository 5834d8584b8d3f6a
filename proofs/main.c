/* Prints what `ask` answers to each sample, in hexadecimal. programs.py writes case.h. */
#include <stddef.h>
#include <stdint.h>

#include "case.h"

void ask(const uint8_t *plans, uint8_t *answer);
void board_print(const char *text);

int main(void) {
    static const uint8_t samples[][81 * PLANS] = SAMPLES;
    static uint16_t aligned[ANSWER_BYTES];
    static char digits[3];
    uint8_t *answer = (uint8_t *)aligned;
    for (size_t sample = 0; sample < sizeof samples / sizeof *samples; sample++) {
        ask(samples[sample], answer);
        board_print("\nanswer ");
        for (int at = 0; at < ANSWER_BYTES; at++) {
            digits[0] = "0123456789abcdef"[answer[at] >> 4];
            digits[1] = "0123456789abcdef"[answer[at] & 15];
            board_print(digits);
        }
    }
    board_print("\n");
    return 0;
}
