//! What Rust demands of a library without `std`. No release build can reach it.

// Debug builds unwind, which only `std` supports.
#[cfg(any(test, panic = "unwind"))]
extern crate std;

#[cfg(not(any(test, panic = "unwind")))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(any(unix, windows))]
    // SAFETY: `abort` has no preconditions.
    unsafe {
        libc::abort()
    }
    #[cfg(not(any(unix, windows)))]
    loop {
        core::hint::spin_loop();
    }
}

// Cargo's own archive holds Rust's builtins, which name this function though they never unwind.
// Without it, a C program that calls `sqrt` fails to link. Being weak, it yields to a real one.
#[cfg(all(feature = "builtins", target_os = "linux", not(any(test, panic = "unwind"))))]
core::arch::global_asm!(
    ".pushsection .rodata",
    ".weak rust_eh_personality",
    ".hidden rust_eh_personality",
    "rust_eh_personality: .byte 0",
    ".popsection",
);
