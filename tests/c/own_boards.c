/* Runs the functions of "Your own board" in docs/linking.md, which the test saves as boards.h. */
#include "boards.h"

#include <assert.h>
#include <string.h>

int main(void) {
    uint8_t bytes[9][9] = {{0}};
    char digits[9][9];
    int ints[9][9] = {{0}};
    memset(digits, '.', sizeof digits);

    /* The last row lies far past the first 81 bytes of the ints. */
    bytes[8][0] = 5, digits[8][0] = '5', ints[8][0] = 5;
    assert(bytes_are_valid(bytes) && digits_are_valid(digits) && ints_are_valid(ints));
    bytes[8][8] = 5, digits[8][8] = '5', ints[8][8] = 5;
    assert(!bytes_are_valid(bytes) && !digits_are_valid(digits) && !ints_are_valid(ints));

    digits[8][8] = 'x', ints[8][8] = 256;
    assert(!digits_are_valid(digits) && !ints_are_valid(ints));
    ints[8][8] = -256;
    assert(!ints_are_valid(ints));
    return 0;
}
