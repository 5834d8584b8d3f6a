/* Names the Rust target that suits this compiler, or why none does. The answer is an error message
 * because every compiler prints those, with any flags and without linking. */
#if defined(__linux__) && defined(__has_include)
#if __has_include(<features.h>)
#include <features.h> /* Tells glibc from musl. */
#endif
#endif

#if defined(__XTENSA__)
#error refusal=Upstream Rust cannot build for Xtensa chips, such as ESP8266, ESP32, S2 and S3=

#elif defined(__AVR__) && __AVR_ARCH__ == 5
#error target=avr-none=
#elif defined(__AVR__)
#error refusal=Of the AVR chips, only the likes of the ATmega328P are known=

#elif defined(__arm__) && !defined(__linux__) && !defined(_WIN32)
#if !defined(__ARM_ARCH_PROFILE) || __ARM_ARCH_PROFILE != 'M' || defined(__ARM_BIG_ENDIAN)
#error refusal=The flags name no little-endian Cortex-M. They need -mcpu=
#elif __ARM_ARCH >= 8 && __ARM_ARCH_ISA_THUMB == 1
#error target=thumbv8m.base-none-eabi=
#elif __ARM_ARCH >= 8 && defined(__ARM_PCS_VFP)
#error target=thumbv8m.main-none-eabihf=
#elif __ARM_ARCH >= 8
#error target=thumbv8m.main-none-eabi=
#elif defined(__ARM_PCS_VFP)
#error target=thumbv7em-none-eabihf=
#elif defined(__ARM_ARCH_7EM__)
#error target=thumbv7em-none-eabi=
#elif __ARM_ARCH == 7
#error target=thumbv7m-none-eabi=
#else
#error target=thumbv6m-none-eabi=
#endif

#elif defined(__riscv) && !defined(__linux__)
#if __riscv_xlen != 32 || !defined(__riscv_float_abi_soft)
#error refusal=The flags name no RV32 chip with a soft-float ABI. They need -march and -mabi=
#elif defined(__riscv_32e)
#error target=riscv32e-unknown-none-elf=
#elif !defined(__riscv_div) || !defined(__riscv_compressed)
#error target=riscv32i-unknown-none-elf=
#elif defined(__riscv_atomic)
#error target=riscv32imac-unknown-none-elf=
#else
#error target=riscv32imc-unknown-none-elf=
#endif

#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__) && defined(__aarch64__)
#error target=aarch64-apple-darwin=
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__) && defined(__x86_64__)
#error target=x86_64-apple-darwin=

#elif defined(__MINGW64__) && defined(__x86_64__)
#error target=x86_64-pc-windows-gnu=
#elif defined(_MSC_VER) && defined(_M_X64) && !defined(_M_ARM64EC)
#error target=x86_64-pc-windows-msvc=

#elif !defined(__linux__) || !defined(__LP64__) || defined(__ANDROID__) || defined(__AARCH64EB__)
#error refusal=This system is not among those that are known=
#elif defined(__x86_64__) && !defined(__SSE2__)
#error target=x86_64-unknown-none=
#elif defined(__x86_64__) && defined(__GLIBC__)
#error target=x86_64-unknown-linux-gnu=
#elif defined(__x86_64__)
#error target=x86_64-unknown-linux-musl=
#elif defined(__aarch64__) && defined(__GLIBC__)
#error target=aarch64-unknown-linux-gnu=
#elif defined(__aarch64__)
#error target=aarch64-unknown-linux-musl=
#elif defined(__s390x__)
#error target=s390x-unknown-linux-gnu=
#else
#error refusal=This CPU is not among those that are known=
#endif
