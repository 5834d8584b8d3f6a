/* For toolchains with no C library. Any freestanding C program may need these two. */
#include <stddef.h>

void *memset(void *to, int byte, size_t length) {
    for (unsigned char *at = to; length--;) *at++ = byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t length) {
    const unsigned char *source = from;
    for (unsigned char *at = to; length--;) *at++ = *source++;
    return to;
}
