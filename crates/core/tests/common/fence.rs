//! Memory beside which any access traps.
#![cfg(any(unix, target_arch = "wasm32"))]
#![allow(unsafe_code)]

/// A multiple of every page size.
const SPAN: usize = 1 << 16;

/// Runs `test` on a copy of `numbers` that lies `gap` items after a dead page, and then on one
/// that lies as far before a dead page. Checks that the bytes around each copy stay as they are.
///
/// WebAssembly traps only past the end of its memory, which moves if `test` allocates.
pub fn around<T: Copy + Into<u64>>(numbers: &[T], gap: usize, mut test: impl FnMut(&mut [T])) {
    let (gap, size) = (gap * size_of::<T>(), size_of_val(numbers));
    for start in [gap, SPAN - gap - size] {
        let pages = island();
        pages.fill(255); // A neighbouring byte that leaked into a verdict would spoil it.
        // SAFETY: `T` is an integer, which any bytes are.
        let copy = unsafe { pages[start..][..size].align_to_mut::<T>().1 };
        copy.copy_from_slice(numbers);
        test(copy);
        let before = pages[..start].iter().rev().take(64);
        assert!(before.chain(pages[start + size..].iter().take(64)).all(|&byte| byte == 255));
    }
}

#[cfg(unix)]
fn island() -> &'static mut [u8] {
    // SAFETY: a fresh mapping, of which only the readable middle becomes a slice.
    unsafe {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANON;
        let start = libc::mmap(std::ptr::null_mut(), 3 * SPAN, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(start, libc::MAP_FAILED);
        assert_eq!(libc::mprotect(start.add(SPAN), SPAN, libc::PROT_READ | libc::PROT_WRITE), 0);
        std::slice::from_raw_parts_mut(start.add(SPAN).cast(), SPAN)
    }
}

#[cfg(target_arch = "wasm32")]
fn island() -> &'static mut [u8] {
    let page = std::arch::wasm32::memory_grow::<0>(1);
    assert_ne!(page, usize::MAX);
    // SAFETY: a fresh page, which the allocator does not know.
    unsafe { std::slice::from_raw_parts_mut((page * SPAN) as *mut u8, SPAN) }
}
