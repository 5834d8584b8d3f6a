//! Private copies of the memory functions that the compiler calls on Cortex-M and RV32, so that the
//! archive links without a C library. None is global, so none can replace the program's own.
//!
//! They count down to zero, which is the shortest loop. Each has a section, and so costs flash
//! only if it is used.

// Thumb-1, which every Cortex-M runs. The 4 and 8 forms are for aligned memory,
// which is cleared 16 bytes at a time.
#[cfg(thumb)]
core::arch::global_asm!(
    r#"
    .macro function name
        .type \name, %function
        .thumb_func
        \name:
    .endm

    .pushsection .text.valid_plan.clear, "ax", %progbits
    .balign 2
    .thumb
    function __aeabi_memclr8
    function __aeabi_memclr4
        movs r2, #0
        movs r3, #0
        b 2f
    1:  stmia r0!, {{r2, r3}}
        stmia r0!, {{r2, r3}}
    2:  subs r1, #16
        bhs 1b
        adds r1, #16
        beq 4f
    3:  subs r1, #1
        strb r2, [r0, r1]
        bne 3b
    4:  bx lr
    .popsection

    .pushsection .text.valid_plan.fill, "ax", %progbits
    .balign 2
    function __aeabi_memclr
        movs r2, #0
    function __aeabi_memset8
    function __aeabi_memset4
    function __aeabi_memset
        cmp r1, #0
        beq 2f
    1:  subs r1, #1
        strb r2, [r0, r1]
        bne 1b
    2:  bx lr
    .popsection

    .pushsection .text.valid_plan.copy, "ax", %progbits
    .balign 2
    function __aeabi_memcpy8
    function __aeabi_memcpy4
    function __aeabi_memcpy
        cmp r2, #0
        beq 2f
    1:  subs r2, #1
        ldrb r3, [r1, r2]
        strb r3, [r0, r2]
        bne 1b
    2:  bx lr
    .popsection
    "#
);

#[cfg(target_arch = "riscv32")]
core::arch::global_asm!(
    r#"
    .pushsection .text.valid_plan.fill, "ax", @progbits
    .balign 4
    .type memset, @function
    memset:
        add a2, a2, a0
        beq a2, a0, 2f
    1:  addi a2, a2, -1
        sb a1, 0(a2)
        bne a2, a0, 1b
    2:  ret
    .popsection

    .pushsection .text.valid_plan.copy, "ax", @progbits
    .balign 4
    .type memcpy, @function
    memcpy:
        add a1, a1, a2
        add a2, a2, a0
        beq a2, a0, 2f
    1:  addi a1, a1, -1
        addi a2, a2, -1
        lbu a3, 0(a1)
        sb a3, 0(a2)
        bne a2, a0, 1b
    2:  ret
    .popsection
    "#
);
