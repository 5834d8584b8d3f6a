//! Marks the object as safe under x86's shadow stack (CET), since a linker keeps that mark only if
//! every object has it. The mark is true: all the code is the compiler's, and pairs its calls and
//! returns. CET's other mark, IBT, needs landing pads that stable Rust cannot emit.

core::arch::global_asm!(
    r#"
    .pushsection .note.gnu.property, "a", @note
    .balign 8
    .long 4, 16, 5       # The sizes of the owner's name and of the property; NT_GNU_PROPERTY_TYPE_0.
    .asciz "GNU"
    .long 0xc0000002, 4  # GNU_PROPERTY_X86_FEATURE_1_AND, and the size of its value.
    .long 2, 0           # GNU_PROPERTY_X86_FEATURE_1_SHSTK, and padding.
    .popsection
    "#
);
