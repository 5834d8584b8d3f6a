/* An `ask` that runs each modelled vector instruction once, to compare the models with a CPU. */
#include <stdint.h>

#ifdef __wasm__
#include <wasm_simd128.h>

void ask(const uint8_t *bytes, v128_t *answer) {
    v128_t a = wasm_v128_load(bytes), b = wasm_v128_load(bytes + 16), c = wasm_v128_load(bytes + 32);
    *answer++ = wasm_v128_and(a, b);
    *answer++ = wasm_v128_or(a, b);
    *answer++ = wasm_v128_xor(a, b);
    *answer++ = wasm_v128_bitselect(a, b, c);
    *answer++ = wasm_i8x16_add(a, b);
    *answer++ = wasm_i8x16_eq(a, b);
    *answer++ = wasm_i8x16_ne(a, c);
    *answer++ = wasm_u8x16_max(a, b);
    *answer++ = wasm_u8x16_min(a, b);
    *answer++ = wasm_u8x16_sub_sat(a, b);
    *answer++ = wasm_i8x16_swizzle(a, b);
    *answer++ = wasm_i8x16_shuffle(a, b, 31, 0, 16, 15, 7, 7, 22, 1, 9, 30, 4, 18, 12, 25, 3, 20);
    *answer = c;
    *(uint8_t *)answer = wasm_v128_any_true(a);
}
#else
#define TRY(instruction)                                                                          \
    __asm__ volatile("vmovdqu64 (%0), %%zmm0; vmovdqu64 64(%0), %%zmm1;"                          \
                     "vmovdqu64 128(%0), %%zmm2;" instruction "; vmovdqu64 %%zmm0, (%1)"          \
                     : : "r"(bytes), "r"(answer) : "xmm0", "xmm1", "xmm2", "cc", "memory");       \
    answer += 64

void ask(const uint8_t *bytes, uint8_t *answer) {
    TRY("vmovdqa64 %%zmm1, %%zmm0");
    TRY("vpermb %%zmm2, %%zmm1, %%zmm0");
    TRY("vpermi2b %%zmm2, %%zmm1, %%zmm0");
    TRY("vpermt2b %%zmm2, %%zmm1, %%zmm0");
    TRY("vpshufb %%zmm2, %%zmm1, %%zmm0");
    TRY("vpmaxub %%zmm2, %%zmm1, %%zmm0");
    TRY("vpsubusb %%zmm2, %%zmm1, %%zmm0");
    TRY("vporq %%zmm2, %%zmm1, %%zmm0");
    TRY("vpternlogq $0xca, %%zmm2, %%zmm1, %%zmm0");
    TRY("vpternlogd $0x35, 200(%0)%{1to16%}, %%zmm1, %%zmm0");
    /* The two flags go to the first bytes of the next answer. */
    TRY("vptestmd %%zmm2, %%zmm1, %%k1; kortestw %%k1, %%k1; sete 64(%1); setc 65(%1)");
}
#endif
