//! What the instruction sets' files would otherwise repeat.

/// Defines `all`, and methods that take two vectors. Each is one intrinsic.
///
/// The type's file must guarantee that the CPU has those instructions wherever the type is used.
macro_rules! intrinsics {
    (all = $all:expr, $($method:ident = $intrinsic:expr),+ $(,)?) => {
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn all(byte: u8) -> Self {
            // SAFETY: the CPU has the instruction, as said above, and it touches no memory.
            Self(unsafe { $all(byte as _) })
        }
        $(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the CPU has the instruction, as said above, and it touches no memory.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
        )+
    };
}

/// Defines what `mod.rs` asks of a target that is always compiled for this 16-byte vector.
macro_rules! only_instruction_set {
    ($vector:ident) => {
        pub const TRAY: usize = 16;
        pub type PairVector = [$vector; 2];
        pub type TrayVector = $vector;

        #[derive(Clone, Copy, Debug)]
        pub enum Simd {
            $vector,
        }

        impl Simd {
            pub fn best() -> Option<Self> {
                Some(Self::$vector)
            }

            pub fn next_best(self) -> Option<Self> {
                None
            }

            #[inline(never)] // One copy of each kernel keeps a WebAssembly module small.
            pub fn run<Answer>(self, code: impl FnOnce() -> Answer) -> Answer {
                code()
            }

            #[cfg_attr(target_family = "wasm", inline(never))]
            pub fn valid(self, plots: &crate::Plan) -> bool {
                super::vector::single::valid::<$vector>(plots)
            }

            pub fn tray(self, plans: &[crate::Plan; TRAY], verdicts: &mut [bool; TRAY]) {
                *verdicts = super::vector::tray::tray::<$vector, TRAY>(plans);
            }
        }
    };
}

/// Runs `$vectors` if the kernel has them, and otherwise `$words`. After `try`, the vectors may
/// decline with None. `no_simd.rs` replaces this.
macro_rules! choose {
    ($kernel:ident, try $vectors:expr, $words:expr) => {
        choose!($kernel, $vectors.unwrap_or_else(|| $words), $words)
    };
    ($kernel:ident, $vectors:expr, $words:expr) => {
        match $kernel.0 {
            Some(simd) => simd.run(
                #[inline(always)]
                move || $vectors,
            ),
            None => $words,
        }
    };
}
