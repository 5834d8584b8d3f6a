/* The library for Arduino builds, as the assembly that Rust's compiler wrote. Not every builder
 * links a precompiled archive, but each assembles what is in src/. */
#if defined(__AVR__) && __AVR_ARCH__ == 5
#include "atmega328p.inc"
#elif defined(__AVR__) && __AVR_ARCH__ == 6
#include "atmega2560.inc"
#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#include "cortex-m.inc"
#elif defined(__riscv) && __riscv_xlen == 32 && defined(__riscv_mul) && !defined(__riscv_32e)
#include "rv32im.inc"
#else
#error "valid-plan has no code for this chip. It has for ATmega, Cortex-M and RV32IM, and not for Xtensa."
#endif
