/* The library for Arduino builds, as the assembly that Rust's compiler wrote. Not every builder
 * links a precompiled archive, but each assembles what is in src/. */
#if defined(__AVR__) && __AVR_ARCH__ == 5
#include "atmega328p.inc"
#elif defined(__AVR__) && __AVR_ARCH__ == 6
#include "atmega2560.inc"
#elif defined(__AVR__)
#error "valid-plan has no code for this AVR core. It has for avr5 (Uno, Nano, Leonardo) and avr6 (Mega 2560), but not for the newer core of the Nano Every, or for an ATtiny or XMEGA."

#elif defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#include "cortex-m.inc"
#elif defined(__arm__) && (defined(ARDUINO_ARCH_SAMD) || defined(ARDUINO_ARCH_NRF5))
/* Some of these cores name the CPU to the compiler only. All their chips run the code of a Cortex-M0. */
.cpu cortex-m0
.thumb
#include "cortex-m.inc"

#elif defined(__riscv) && __riscv_xlen == 32 && defined(__riscv_mul) && !defined(__riscv_32e)
#include "rv32im.inc"
#elif defined(__XTENSA_WINDOWED_ABI__)
#include "esp32.inc"
#elif defined(__XTENSA_CALL0_ABI__)
/* Arduino's core would put an assembled file's .text in the 32 KB of IRAM, and not in flash. */
#ifdef ARDUINO_ARCH_ESP8266
#define CODE_SECTION .irom0.text
#else
#define CODE_SECTION .text
#endif
#include "esp8266.inc"
#else
#error "valid-plan has no code for the chip that the assembler's flags name. It has for avr5, avr6, Cortex-M, RV32IM, ESP8266 and ESP32."
#endif
