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
