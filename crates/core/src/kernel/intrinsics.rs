//! Spares each instruction set a method and an `unsafe` block for every intrinsic.

/// Defines methods that take two vectors and are one intrinsic each.
///
/// The type's file must guarantee that the CPU has those instructions wherever the type is used.
macro_rules! intrinsics {
    ($($method:ident = $intrinsic:expr),+ $(,)?) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the CPU has the instruction, as said above, and it touches no memory.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )+};
}
pub(super) use intrinsics;
