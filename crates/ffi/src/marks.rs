//! The marks for control-flow protection that the compiler does not set itself. A linker marks a
//! program only if every object has the mark.
//!
//! packaging/flags.sh sets `landing_pads` together with the unstable flag that makes them.

/// Adds a property to the object's `.note.gnu.property`.
#[allow(unused_macros, reason = "most targets get no mark")]
macro_rules! mark {
    ($property:literal, $value:literal) => {
        core::arch::global_asm!(
            ".pushsection .note.gnu.property, \"a\", %note",
            ".balign 8",
            // The sizes of the owner's name and of the property, and NT_GNU_PROPERTY_TYPE_0.
            ".long 4, 16, 5",
            ".asciz \"GNU\"",
            // The value has four bytes, and is padded to eight.
            concat!(".long ", $property, ", 4, ", $value, ", 0"),
            ".popsection",
        );
    };
}

// x86's shadow stack needs no landing pads: all the code is the compiler's, and pairs its calls and
// returns. With pads, the compiler sets this mark and the one for indirect branches.
#[cfg(all(target_arch = "x86_64", target_os = "linux", not(landing_pads)))]
mark!(0xc0000002u32, 2); // X86_FEATURE_1_AND: SHSTK

// The compiler drops Arm's marks when it merges our code with a prebuilt `core`, which has none.
// Nothing of that is called through a pointer. The Guarded Control Stack is a shadow stack too.
#[cfg(all(target_arch = "aarch64", landing_pads))]
mark!(0xc0000000u32, 7); // AARCH64_FEATURE_1_AND: BTI, PAC and GCS
