/* Names the Rust targets that suit this compiler, the best first, or else says why none does. C and
 * C++ may have different flags, and then get the first target that both name. A language whose flags
 * leave the chip `unnamed` has no say.
 *
 * The answer is an error message because every compiler prints those, with any flags and without
 * linking. The braces tell it from the command line, which may be printed too. CMake and Meson both
 * ask this file.
 *
 * packaging/targets.ini lists each target that is named here. */

/* Only a C library's headers tell musl from glibc. Without them, glibc's archive serves both. */
#if defined(__linux__) && defined(__LP64__) && !defined(__ANDROID__) && defined(__has_include)
#if (defined(__x86_64__) || defined(__aarch64__)) && __has_include(<features.h>)
#include <features.h>
#ifndef __GLIBC__
#define MUSL_HEADERS
#endif
#endif
#endif

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#define CORTEX_M_FLAGS
#endif
#if !defined(__unix__) && !defined(__APPLE__) && !defined(_WIN32)
#define NO_SYSTEM
#endif

#if defined(__ARM_BIG_ENDIAN) || defined(__XTENSA_EB__)
#error {valid_plan refusal The flags name a big-endian core, and only the little-endian one is known}
#elif (defined(__x86_64__) || defined(__aarch64__)) && defined(__ILP32__)
#error {valid_plan refusal The flags ask for 32-bit pointers on a 64-bit CPU}

#elif defined(__wasm32__)
#error {valid_plan target wasm32-unknown-unknown}
#elif defined(__wasm__)
#error {valid_plan refusal Of WebAssembly, only the 32-bit kind is known}

#elif defined(__XTENSA__) && defined(NO_SYSTEM) && defined(__XTENSA_WINDOWED_ABI__)
#error {valid_plan target xtensa-esp32-none-elf}
#elif defined(__XTENSA__) && defined(NO_SYSTEM)
#error {valid_plan target xtensa-esp8266-none-elf}

/* Older versions of clang name only the chip. */
#elif defined(__AVR__) && (__AVR_ARCH__ == 5 || defined(__AVR_ATmega328P__))
#error {valid_plan target avr-none}
#elif defined(__AVR__) && (__AVR_ARCH__ == 6 || defined(__AVR_ATmega2560__))
#error {valid_plan target avr6-none}
#elif defined(__AVR__) && __AVR_ARCH__ == 2
#error {valid_plan unnamed The flags name no AVR with the avr5 core or the avr6 core. They need -mmcu}
#elif defined(__AVR__)
#error {valid_plan refusal Of the AVR chips, only those with the avr5 core or the avr6 core are known}

#elif defined(CORTEX_M_FLAGS)
#if __ARM_ARCH >= 8 && __ARM_ARCH_ISA_THUMB == 1
#error {valid_plan target thumbv8m.base-none-eabi thumbv6m-none-eabi}
#elif __ARM_ARCH >= 8 && defined(__ARM_PCS_VFP)
#error {valid_plan target thumbv8m.main-none-eabihf}
#elif __ARM_ARCH >= 8
#error {valid_plan target thumbv8m.main-none-eabi thumbv7m-none-eabi thumbv8m.base-none-eabi thumbv6m-none-eabi}
#elif defined(__ARM_PCS_VFP)
#error {valid_plan target thumbv7em-none-eabihf}
#elif defined(__ARM_ARCH_7EM__)
#error {valid_plan target thumbv7em-none-eabi thumbv7m-none-eabi thumbv6m-none-eabi}
#elif __ARM_ARCH == 7
#error {valid_plan target thumbv7m-none-eabi thumbv6m-none-eabi}
#else
#error {valid_plan target thumbv6m-none-eabi}
#endif
#elif defined(__arm__) && defined(NO_SYSTEM) && defined(__ARM_ARCH_PROFILE)
#error {valid_plan refusal The flags name a 32-bit Cortex-A or Cortex-R. With no operating system, only Cortex-M is known}
#elif defined(__arm__) && defined(NO_SYSTEM)
#error {valid_plan unnamed The flags name no Cortex-M. They need -mcpu}

#elif defined(__riscv) && defined(NO_SYSTEM)
#if __riscv_xlen != 32
#error {valid_plan unnamed The flags name a 64-bit RISC-V. With no operating system, only RV32 is known. They may need -march and -mabi}
#elif defined(__riscv_float_abi_single) && defined(__riscv_div) && defined(__riscv_compressed)
#error {valid_plan target riscv32imafc-unknown-none-elf}
#elif defined(__riscv_float_abi_single)
#error {valid_plan refusal The archive for ilp32f needs the extensions M and C, and the flags lack one}
#elif !defined(__riscv_float_abi_soft)
#error {valid_plan refusal The flags name the ABI ilp32d. Only ilp32, ilp32e and ilp32f are known}
#elif defined(__riscv_32e)
#error {valid_plan target riscv32e-unknown-none-elf}
#elif !defined(__riscv_div) || !defined(__riscv_compressed)
#error {valid_plan target riscv32i-unknown-none-elf}
#elif defined(__riscv_atomic)
#error {valid_plan target riscv32imac-unknown-none-elf riscv32imc-unknown-none-elf riscv32i-unknown-none-elf}
#else
#error {valid_plan target riscv32imc-unknown-none-elf riscv32i-unknown-none-elf}
#endif

/* Kernels and boot loaders, which may not touch the vector registers. */
#elif defined(__ELF__) && defined(__x86_64__) && (defined(NO_SYSTEM) || !defined(__SSE2__))
#error {valid_plan target x86_64-unknown-none}
#elif defined(__i386__) && defined(_SOFT_FLOAT)
#error {valid_plan refusal The flags forbid the vector registers, and each archive for 32-bit x86 uses SSE2}
#elif defined(__ELF__) && defined(__aarch64__) && (defined(NO_SYSTEM) || !defined(__ARM_NEON))
#error {valid_plan target aarch64-unknown-none-softfloat}

#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__) && defined(__aarch64__)
#error {valid_plan target aarch64-apple-darwin}
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__) && defined(__x86_64__)
#error {valid_plan target x86_64-apple-darwin}
#elif defined(__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__)
#if !defined(__aarch64__) || __is_target_environment(macabi)
#error {valid_plan refusal Of iOS, only arm64 devices and the arm64 simulator are known}
#elif __is_target_environment(simulator)
#error {valid_plan target aarch64-apple-ios-sim}
#else
#error {valid_plan target aarch64-apple-ios}
#endif

#elif defined(__MINGW64__) && defined(__x86_64__)
#error {valid_plan target x86_64-pc-windows-gnu}
#elif defined(_MSC_VER) && defined(_M_X64) && !defined(_M_ARM64EC)
#error {valid_plan target x86_64-pc-windows-msvc}
#elif defined(_WIN32)
#error {valid_plan refusal Of Windows, only x86-64 is known}

#elif defined(__ANDROID__) && defined(__aarch64__)
#error {valid_plan target aarch64-linux-android}
#elif defined(__ANDROID__) && defined(__arm__) && __ARM_ARCH >= 7
#error {valid_plan target armv7-linux-androideabi}
#elif defined(__ANDROID__) && defined(__x86_64__)
#error {valid_plan target x86_64-linux-android}
#elif defined(__ANDROID__) && defined(__i386__)
#error {valid_plan target i686-linux-android}
#elif defined(__ANDROID__)
#error {valid_plan refusal Of Android, only arm64-v8a, armeabi-v7a, x86 and x86_64 are known. In Gradle, name those in abiFilters}

#elif !defined(__linux__)
#error {valid_plan refusal This operating system is not among those that are known}
#elif defined(__x86_64__) && defined(MUSL_HEADERS)
#error {valid_plan target x86_64-unknown-linux-musl x86_64-unknown-linux-gnu x86_64-unknown-none}
#elif defined(__x86_64__)
#error {valid_plan target x86_64-unknown-linux-gnu x86_64-unknown-none}
#elif defined(__aarch64__) && defined(MUSL_HEADERS)
#error {valid_plan target aarch64-unknown-linux-musl aarch64-unknown-linux-gnu aarch64-unknown-none-softfloat}
#elif defined(__aarch64__)
#error {valid_plan target aarch64-unknown-linux-gnu aarch64-unknown-none-softfloat}
#elif defined(__i686__) || (defined(__i386__) && defined(__SSE2__))
#error {valid_plan target i686-unknown-linux-gnu}
#elif defined(__i386__)
#error {valid_plan refusal The flags name an x86 that is older than the i686}
#elif defined(__arm__) && __ARM_ARCH < 6
#error {valid_plan refusal The flags name an Arm core that is older than ARMv6}
#elif defined(__arm__) && !defined(__ARM_PCS_VFP)
#error {valid_plan target arm-unknown-linux-gnueabi}
#elif defined(__arm__) && __ARM_ARCH == 6
#error {valid_plan target arm-unknown-linux-gnueabihf}
#elif defined(__arm__)
#error {valid_plan target armv7-unknown-linux-gnueabihf arm-unknown-linux-gnueabihf}
#elif defined(__riscv) && __riscv_xlen == 64 && defined(__riscv_float_abi_double)
#error {valid_plan target riscv64gc-unknown-linux-gnu}
#elif defined(__riscv)
#error {valid_plan refusal On Linux, only the RISC-V ABI lp64d is known}
#elif defined(__s390x__)
#error {valid_plan target s390x-unknown-linux-gnu}
#else
#error {valid_plan refusal This CPU is not among those that are known}
#endif
